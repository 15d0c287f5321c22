import type { Attributes } from './tags.ts';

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
const TRUSTED = 1024;
const ROOT = 2048;
/** A block of text with no link in it. */
export const PROSE = 4096;

const BY_NAME = new Map<string, number>();
for (const [flags, names] of [
  [BLOCK, 'address blockquote caption center dd details div dl dt fieldset figcaption figure header hgroup legend'],
  [BLOCK, 'dialog li ol p section summary table tr ul'],
  [BLOCK | TRUSTED, 'h1 h2 h3 h4 h5 h6'],
  [BLOCK | ROOT, 'html body'],
  [BLOCK | TRUSTED | MAIN, 'main'],
  [BLOCK | TRUSTED | ARTICLE, 'article'],
  [BLOCK | PRE, 'listing plaintext pre xmp'],
  [BLOCK | FURNITURE, 'aside footer menu nav search'],
  [BLOCK | SUSPECT, 'form'],
  [BLOCK | VOID, 'hr'],
  [CELL, 'td th'],
  [VOID, 'area base br col embed frame img input link meta param source track wbr'],
  [FURNITURE, 'button'],
  [HIDDEN, 'audio canvas datalist iframe noembed noframes noscript object rp rt script select style svg template'],
  [HIDDEN, 'textarea title video'],
] as const) {
  for (const name of names.split(' ')) BY_NAME.set(name, flags);
}

const NOT_IN_SVG = new Set(
  'b big br code em embed head i img meta nobr ruby s small span strike strong sub sup tt u var'.split(' '),
);

/** A browser takes these tags to mean that a drawing's end tag was forgotten. */
export const endsSvg = (name: string): boolean =>
  NOT_IN_SVG.has(name) || ((BY_NAME.get(name) ?? 0) & (BLOCK | CELL)) > 0;

const SITE_ROLE = /^(?:alertdialog|banner|complementary|contentinfo|dialog|menu|menubar|navigation|search|toolbar)\b/i;
const HIDING_STYLE = /(?:^|[;\s])(?:display\s*:\s*none|visibility\s*:\s*hidden)/i;
const PRE_STYLE = /white-space\s*:\s*pre/i;
const SIGN =
  /(?:^|[\s_-])(?:(cookie|consent|gdpr|onetrust|cybot|didomi)|(?:ads?|advert[a-z]*|breadcrumbs?|copyright|footer|masthead|menu|modal|nav|navbar|navigation|newsletter|pagination|popup|promo|related|share|sharing|sidebar|skip|social|subscribe|topbar)(?![a-z]))|(?:^|\s)(?:(?:site|global|main|top)[_-]?header|header|hidden|sr-only|visually-hidden|screen-reader-text)(?!\S)/i;
/** Class names that tell of a state or a topic: `has-sidebar`, `tag-cookies`. */
const DESCRIPTIVE = /(?:^|\s)(?:has|with|without|no|is|tag|category)[_-]\S*/gi;

function signOf(names: string | undefined): number {
  const sign = names && SIGN.test(names) && SIGN.exec(names.replace(DESCRIPTIVE, ''));
  return sign ? (sign[1] ? FURNITURE : SUSPECT) : 0;
}

/** The flags of an element. `within` is the union of its ancestors' flags. */
export function flagsOf(name: string, attributes: Attributes, within: number): number {
  let flags = BY_NAME.get(name) ?? 0;
  if (flags & (ROOT | VOID) || within & HIDDEN) return flags;
  const { role, style } = attributes;
  if (attributes.hidden !== undefined || (name === 'dialog' && attributes.open === undefined)) flags |= HIDDEN;
  if (style) flags |= (HIDING_STYLE.test(style) ? HIDDEN : 0) | (PRE_STYLE.test(style) ? PRE : 0);
  if (role) flags |= role === 'main' ? MAIN | TRUSTED : SITE_ROLE.test(role) ? FURNITURE : 0;
  if (name === 'a' && attributes.href !== undefined) flags |= LINK;
  // An article's own header holds its title.
  if (name === 'header' && !(within & (MAIN | ARTICLE))) flags |= FURNITURE;
  if (attributes['aria-hidden'] === 'true') flags |= SUSPECT;
  return flags & TRUSTED ? flags : flags | signOf(attributes.class) | signOf(attributes.id);
}
