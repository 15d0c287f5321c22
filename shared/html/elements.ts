import type { Attributes } from './attributes.ts';

// What an element is, as flags.
export const BLOCK = 1;
export const CELL = 2;
export const VOID = 4;
export const PRE = 8;
export const HIDDEN = 16;
export const MAIN = 32;
export const ARTICLE = 64;
/** Part of the site and not of the document, by its tag or role, or as a cookie notice. */
export const FURNITURE = 128;
/** Furniture by a weaker sign, which a wrapper of the whole document may bear too. */
export const SUSPECT = 256;
export const LINK = 512;
/** Its class and id say nothing: they describe the page, or repeat a heading's words. */
export const TRUSTED = 1024;
const ROOT = 2048;
/** A block of text with no link in it. */
export const UNLINKED = 4096;
export const HEADING = 8192;
export const TITLE = 16384;
/** Beside the document, unless the page has no other. */
export const ASIDE = 32768;
/** What readers wrote below the document. */
export const COMMENTS = 65536;
/** What writers mark their own text with, where templates use `div`. */
export const WRITTEN = 131072;
/** A heading that is one link, and so most often the title of another page. */
export const HEADLINE = 262144;
/** A headline with a few lines to it. */
export const TEASER = 524288;

const BY_NAME = new Map<string, number>();
for (const [flags, names] of [
  [BLOCK, 'center details dialog div fieldset figure header hgroup legend section summary'],
  [BLOCK | WRITTEN, 'blockquote caption dd dl dt li ol p table tr ul'],
  [BLOCK | TRUSTED | HEADING | TITLE, 'h1'],
  [BLOCK | TRUSTED | HEADING, 'h2 h3 h4 h5 h6'],
  [BLOCK | TRUSTED | ROOT, 'html body'],
  [BLOCK | TRUSTED | MAIN, 'main'],
  [BLOCK | TRUSTED | ARTICLE, 'article'],
  [BLOCK | PRE | WRITTEN, 'listing plaintext pre xmp'],
  [BLOCK | FURNITURE, 'footer menu nav search'],
  [BLOCK | ASIDE, 'aside'],
  [BLOCK | SUSPECT, 'address figcaption form'],
  [BLOCK | VOID, 'hr'],
  [CELL | WRITTEN, 'td th'],
  [VOID, 'area base br col embed frame img input link meta param source track wbr'],
  [FURNITURE, 'button'],
  [HIDDEN, 'audio canvas datalist iframe noembed noframes noscript object rp rt script select style svg'],
  [HIDDEN, 'textarea title video'],
] as const) {
  for (const name of names.split(' ')) BY_NAME.set(name, flags);
}

export const flagsOfName = (name: string): number => BY_NAME.get(name) ?? 0;

const NOT_IN_SVG = new Set(
  'b big br code em embed head i img meta nobr ruby s small span strike strong sub sup tt u var'.split(' '),
);

/** A browser takes these tags to mean that a drawing's end tag was forgotten. */
export const endsSvg = (name: string): boolean => NOT_IN_SVG.has(name) || (flagsOfName(name) & (BLOCK | CELL)) > 0;

const SITE_ROLE = /^(?:alertdialog|banner|contentinfo|dialog|menu|menubar|navigation|search|toolbar)\b/i;
const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const PRE_STYLE = /white-space\s*:\s*pre/i;

/** A shadow root is shown though it is a template, and `until-found` only folds a section away. */
function isHidden(name: string, { hidden, open, style, shadowrootmode }: Attributes): boolean {
  if (name === 'template') return shadowrootmode === undefined;
  if (name === 'dialog' && open === undefined) return true;
  return (hidden !== undefined && hidden !== 'until-found') || (style !== undefined && HIDING_STYLE.test(style));
}

/** An element's flags: those of its name, and what its attributes add. `within` is the union of its ancestors' flags. */
export function flagsOf(name: string, ofName: number, attributes: Attributes, within: number): number {
  let flags = ofName;
  if (flags & (ROOT | VOID) || within & HIDDEN) return flags;
  const { role, style, href } = attributes;
  if (isHidden(name, attributes)) flags |= HIDDEN;
  if (style && PRE_STYLE.test(style)) flags |= PRE;
  if (role === 'main') flags |= MAIN | TRUSTED;
  else if (role === 'complementary') flags |= ASIDE;
  else if (role && SITE_ROLE.test(role)) flags |= FURNITURE;
  // Manuals link each heading to itself.
  if (name === 'a' && href !== undefined && !(within & HEADING && href[0] === '#')) flags |= LINK;
  // An article's own header holds its title.
  if (name === 'header' && !(within & (MAIN | ARTICLE))) flags |= FURNITURE;
  if (attributes['aria-hidden'] === 'true') flags |= SUSPECT;
  return flags;
}
