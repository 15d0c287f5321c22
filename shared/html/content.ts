import { bodyOf } from './body.ts';
import { LINK, MAIN } from './elements.ts';
import { withoutFurniture } from './furniture.ts';
import type { Element, Run } from './outline.ts';
import { isParagraph, type Passage, totalProse } from './passages.ts';
import { trimmed } from './trim.ts';

/** Markup with fewer links has no site around it. It is a fragment or a letter, in which every line counts. */
const LINKS_OF_A_SITE = 10;

/** What is in `main`, unless the page has put its text elsewhere. */
function inMain(passages: Passage[]): Passage[] {
  const inside = passages.filter(({ runs }) => runs[0].element.within & MAIN);
  return inside.length > 0 && totalProse(inside) * 5 >= totalProse(passages) ? inside : passages;
}

/** The runs that make up the document, in their order. */
export function chooseContent(elements: readonly Element[], runs: readonly Run[]): Run[] {
  const passages = inMain(withoutFurniture(elements, runs));
  const isSite = elements.filter(({ flags }) => flags & LINK).length >= LINKS_OF_A_SITE;
  const content = isSite && passages.some(isParagraph) ? trimmed(bodyOf(elements, passages)) : passages;
  const chosen: Run[] = [];
  // `flatMap` takes several times as long.
  for (const passage of content) for (const run of passage.runs) chosen.push(run);
  return chosen;
}
