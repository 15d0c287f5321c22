import { HEADING, LINK, PRE } from './elements.ts';
import type { Element, Run } from './outline.ts';

/** The characters outside links that make a passage a paragraph: about one short sentence. */
const PARAGRAPH = 60;

/** The text of one block, up to where another begins. */
export interface Passage {
  block: Element;
  runs: Run[];
  length: number;
  linked: number;
}

/** The passages that are left without the elements that have any of the `dropped` flags. */
export function passagesOf(runs: readonly Run[], dropped: number): Passage[] {
  const passages: Passage[] = [];
  let last: Passage | undefined;
  for (const run of runs) {
    const { block, within } = run.element;
    if (within & dropped) continue;
    if (last?.block !== block) {
      if (run.length === 0 && !(within & PRE)) continue;
      last = { block, runs: [], length: 0, linked: 0 };
      passages.push(last);
    }
    last.runs.push(run);
    last.length += run.length;
    if (within & LINK) last.linked += run.length;
  }
  return passages;
}

export const isParagraph = ({ block, length, linked }: Passage): boolean =>
  length - linked >= Math.max(PARAGRAPH, length / 3) && !(block.flags & HEADING);

export const proseOf = (passage: Passage): number => (isParagraph(passage) ? passage.length - passage.linked : 0);

/** Sets each element's `weight` to that of the passages inside it, and returns the page's. */
export function weigh(elements: readonly Element[], passages: readonly Passage[], weightOf = proseOf): number {
  for (const element of elements) element.weight = 0;
  for (const passage of passages) {
    const share = weightOf(passage) / passage.length;
    if (share > 0) for (const { element, length } of passage.runs) element.weight += length * share;
  }
  for (let at = elements.length - 1; at > 0; at--) (elements[at].parent as Element).weight += elements[at].weight;
  return elements[0].weight;
}

export const totalProse = (passages: readonly Passage[]): number =>
  passages.reduce((sum, passage) => sum + proseOf(passage), 0);

export const unlinkedLength = (passages: readonly Passage[]): number =>
  passages.reduce((sum, { length, linked }) => sum + length - linked, 0);
