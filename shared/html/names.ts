// What an element's class and id say of it. They are only signs, which `furniture.ts` weighs against its text.
import { ARTICLE, COMMENTS, FURNITURE, MAIN, SUSPECT } from './elements.ts';

/** Any of these as a word of a name, as in `post-meta` or `postMeta`. */
const words = (list: string): string => `(?<![a-z])(?:${list.trim().split(/\s+/).join('|')})(?![a-z])`;

const OF_THE_SITE = words(`ads? advert[a-z]* breadcrumbs? copyright footer masthead menu modal nav navbar navigation
  newsletter pagination paywall popup promo related[a-z]* recommend[a-z]+ share[a-z]* sharing sidebar skip social
  subscribe subscription topbar login signup`);
const ABOUT_THE_DOCUMENT = words('author byline caption credits? (?:post)?meta(?:data)? tags contact(?:box)?');
const SITE_HEADER = /(?<!\S)(?:(?:site|global|main|top)[_-]?)?header(?!\S)/;
const WEAK_SIGN = new RegExp(`${OF_THE_SITE}|${ABOUT_THE_DOCUMENT}|${SITE_HEADER.source}`);
const OF_COMMENTS = new RegExp(
  words('comments? commentlist commentaires comentarios commenti kommentare disqus respond'),
);
const OF_CONSENT = /(?<![a-z])(?:cookie|consent|gdpr)/;
const OF_A_NOTICE =
  /(?:cookies?|consent|gdpr)[_-]*(?:banner|bar|box|consent|dialog|law|message|modal|noti|popup)|onetrust|cybot|didomi/;
const HIDDEN_AT_FIRST = /(?<!\S)(?:hidden|d-none|sr-only|visually-hidden|screen-reader-text)(?!\S)/;
/** As in `hidden md:block`, which hides an element only on a small screen. */
const SHOWN_WHEN_WIDE = /(?:(?:sm|md|lg|xl|\]):|d-(?:sm|md|lg|x+l)-)(?:block|contents|flex|grid|inline|table)/;
/** Names that tell of a state or a topic: `has-sidebar`, `tag-cookies`, `comments-open`. */
const DESCRIPTIVE = /(?<!\S)(?:(?:has|with|without|no|is|tag|category)[_-]\S*|\S*-(?:open|closed|enabled|set)(?!\S))/g;
const MAY_BE_CAPITAL = /[A-Z\u00c0-\uffff]/;
/** Most names say nothing, which one search can tell. */
const ANY_SIGN = new RegExp(
  [OF_A_NOTICE, HIDDEN_AT_FIRST, OF_COMMENTS, OF_CONSENT, WEAK_SIGN].map(({ source }) => source).join('|'),
);

/** The flags that a class or an id gives. `within` is the union of the ancestors' flags. */
export function signOf(written: string, within: number, isInSentence: boolean): number {
  const all = MAY_BE_CAPITAL.test(written) ? written.replace(/(?<=[a-z])(?=[A-Z])/g, '-').toLowerCase() : written;
  if (!ANY_SIGN.test(all)) return 0;
  const names = all.replace(DESCRIPTIVE, '');
  if (OF_A_NOTICE.test(names)) return FURNITURE;
  if (HIDDEN_AT_FIRST.test(names) && !SHOWN_WHEN_WIDE.test(names)) return SUSPECT;
  // A sentence may name an author, and highlighted code has comments.
  if (isInSentence) return 0;
  if (OF_COMMENTS.test(names)) return COMMENTS;
  // Inside the document, cookies are baked and the GDPR is a topic.
  if (OF_CONSENT.test(names) && !(within & (MAIN | ARTICLE))) return SUSPECT;
  return WEAK_SIGN.test(names) ? SUSPECT : 0;
}
