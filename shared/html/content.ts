import { ARTICLE, FURNITURE, MAIN, SUSPECT } from './elements.ts';
import type { Element } from './outline.ts';

/** A suspect element with this many characters, and most of the page's, is the document's wrapper. */
const LONG = 500;

/** Whether an element that looks like furniture holds the document after all. */
function holdsDocument({ flags, holds, ended, length, linked }: Element, page: Element): boolean {
  if (holds & MAIN) return true;
  if (flags & FURNITURE && ended) return false;
  const prose = length - linked;
  return prose * 2 > page.length - page.linked && (!ended || prose >= LONG || (holds & ARTICLE) > 0);
}

/**
 * Decides which elements hold the document: those in `main` or in articles where the page has them, less the
 * furniture. A page that would be left with nothing keeps first its suspect parts, and then all that it shows.
 */
export function chooseContent(elements: readonly Element[]): (element: Element) => boolean {
  for (const element of elements) {
    if (element.flags & (FURNITURE | SUSPECT) && holdsDocument(element, elements[0]))
      element.flags &= ~(FURNITURE | SUSPECT);
    element.within = element.flags | (element.parent?.within ?? 0);
  }
  const lengthOf = (dropped: number, needed: number): number => {
    let total = 0;
    for (const { within, own } of elements) if ((within & (dropped | needed)) === needed) total += own;
    return total;
  };
  const dropped = [FURNITURE | SUSPECT, FURNITURE].find((flags) => lengthOf(flags, 0) > 0) ?? 0;
  let needed = lengthOf(dropped, MAIN) > 0 ? MAIN : 0;
  // Articles that are a small part of the text are teasers for other pages. A lone one is less likely to be.
  const articles = elements.filter(({ flags, within }) => flags & ARTICLE && !(within & dropped)).length;
  if (articles > 0 && lengthOf(dropped, needed | ARTICLE) * (articles > 1 ? 2 : 5) > lengthOf(dropped, needed))
    needed |= ARTICLE;
  return ({ within }) => (within & (dropped | needed)) === needed;
}
