import {
  ARTICLE,
  ASIDE,
  COMMENTS,
  FURNITURE,
  HEADLINE,
  LINK,
  MAIN,
  PRE,
  SUSPECT,
  TEASER,
  TITLE,
  TRUSTED,
} from './elements.ts';
import { signOf } from './names.ts';
import type { Element, Run } from './outline.ts';
import { type Passage, passagesOf, totalProse, unlinkedLength, weigh } from './passages.ts';

const DOUBTED = SUSPECT | ASIDE | COMMENTS | TEASER;
/** With this many characters of prose a text is a document, and no mere teaser or preface to a discussion. */
const DOCUMENT = 300;

const hasText = ({ length }: Passage): boolean => length > 0;

/** Whether an element is the document's wrapper by what it holds, whatever its tag or name. */
function wrapsDocument({ flags, holds, ended, length, linked }: Element, page: Element): boolean {
  if (holds & MAIN) return true;
  const isMost = (length - linked) * 2 > page.length - page.linked;
  return isMost && (!ended || (!(flags & FURNITURE) && (holds & TITLE) > 0));
}

function signsOf(element: Element, around: number): number {
  const { attributes, block, flags, holds, length, linked } = element;
  const isTeaser = holds & HEADLINE && !((flags | holds) & (TITLE | MAIN)) && length - linked < DOCUMENT;
  const isInSentence = (around & PRE) > 0 || (block.kind.name === 'p' && length * 2 < block.length);
  let sign = 0;
  for (const names of [attributes.class, attributes.id]) if (names) sign |= signOf(names, around, isInSentence);
  if (flags & TRUSTED) sign &= flags & ARTICLE ? COMMENTS : 0;
  // A notice has no article and comments have no title, so this is a wrapper that is named after them.
  const isWrapper = holds & (sign & FURNITURE ? ARTICLE | TITLE : TITLE);
  return (sign && isWrapper ? SUSPECT : sign) | (isTeaser ? TEASER : 0);
}

/** Adds the weaker signs to the flags of the elements that could still be read, and hands all flags down. */
function mark(elements: readonly Element[]): void {
  for (const element of elements) {
    const around = element.parent?.within ?? 0;
    if (element.parent && element.length > 0 && !((element.flags | around) & FURNITURE))
      element.flags |= signsOf(element, around);
    if (element.flags & (FURNITURE | DOUBTED) && wrapsDocument(element, elements[0]))
      element.flags &= ~(FURNITURE | DOUBTED);
    // A link that was never closed is not all that follows it.
    if (!element.ended) element.flags &= ~LINK;
    element.within = element.flags | around;
  }
}

/** Takes these flags from the elements that weigh more than `least`, or than `leastWithTitle` if they hold a title. */
function acquit(elements: readonly Element[], flags: number, least: number, leastWithTitle = least): void {
  for (const element of elements) {
    if (element.weight > (element.holds & TITLE ? leastWithTitle : least)) element.flags &= ~flags;
    element.within = element.flags | (element.parent?.within ?? 0);
  }
}

/**
 * The passages that are not the site's furniture. An element that is only doubted stays if the page's prose is in it.
 * A page that would be left with nothing keeps first its doubted parts, and then all that it shows.
 */
export function withoutFurniture(elements: readonly Element[], runs: readonly Run[]): Passage[] {
  mark(elements);
  const prose = weigh(elements, passagesOf(runs, FURNITURE | COMMENTS | ASIDE));
  // A post of a line or two has no prose, and must not give way to one sentence in a sidebar.
  const least = Math.min(unlinkedLength(passagesOf(runs, FURNITURE | DOUBTED)), DOCUMENT);
  acquit(elements, SUSPECT | TEASER, Math.max((prose * 2) / 3, least), Math.max(prose / 5, least));
  let passages = passagesOf(runs, FURNITURE | DOUBTED);
  if (totalProse(passages) === 0) {
    // Then the teasers are an index, or one of them is a short post whose title links to itself.
    acquit(elements, TEASER, 0);
    passages = passagesOf(runs, FURNITURE | DOUBTED);
  }
  const sure = totalProse(passages);
  if (sure >= DOCUMENT) return passages;

  // With next to nothing beside them, teasers are an index, comments a discussion, and an aside the document.
  const all = weigh(elements, passagesOf(runs, FURNITURE));
  if (all > Math.max(sure * 10, unlinkedLength(passages) * 2)) {
    acquit(elements, DOUBTED & ~ASIDE, 0);
    acquit(elements, ASIDE, all / 2);
    passages = passagesOf(runs, FURNITURE | DOUBTED);
  }
  for (const dropped of [FURNITURE, 0]) {
    if (!passages.some(hasText)) passages = passagesOf(runs, dropped);
  }
  return passages;
}
