import { ARTICLE, BLOCK, CELL, HEADING, TITLE, WRITTEN } from './elements.ts';
import type { Element } from './outline.ts';
import { isParagraph, type Passage, proseOf, weigh } from './passages.ts';

/** The share of an element's weight that makes one of its children the body, and the same for a titled article. */
const MOST = 0.75;
const MOST_FOR_AN_ARTICLE = 1 / 3;

/** Short lines count for something, or a recipe's ingredients and a poem would weigh less than a stray sentence. */
const weightOf = (passage: Passage): number => proseOf(passage) || Math.max(passage.length - 2 * passage.linked, 0) / 3;

const firstClass = ({ attributes }: Element): string | undefined => attributes.class?.trim().split(/\s/, 1)[0];
/** Old pages are laid out with tables, so their parts are no sign of a writer's text. */
const isWritten = ({ flags, name }: Element): boolean =>
  (flags & WRITTEN) > 0 && !(flags & CELL) && name !== 'table' && name !== 'tr';

/** The child that the body lies in, unless it is one of a row of paragraphs, sections or posts. */
function heirOf({ weight: total }: Element, children: readonly Element[]): Element | undefined {
  const titled = children.filter(({ flags, holds }) => (flags | holds) & ARTICLE && holds & TITLE);
  if (titled.length === 1 && titled[0].weight > total * MOST_FOR_AN_ARTICLE) return titled[0];
  const heir = children.find(({ weight }) => weight > total * MOST);
  if (!heir || isWritten(heir)) return undefined;
  const name = firstClass(heir);
  const isPeer = (other: Element): boolean =>
    isWritten(other)
      ? other.weight > total / 50
      : other.name === heir.name && firstClass(other) === name && (name !== undefined || other.name !== 'div');
  return children.some((other) => other !== heir && isPeer(other)) ? undefined : heir;
}

/** The innermost element that holds most of the page's weight. */
function coreOf(elements: readonly Element[]): Element {
  const children = new Map<Element | undefined, Element[]>();
  for (const element of elements) {
    const isPart = element.weight > 0 && (element.flags | element.holds) & (BLOCK | CELL);
    if (isPart && !children.get(element.parent)?.push(element)) children.set(element.parent, [element]);
  }
  for (let core = elements[0]; ; ) {
    const heir = heirOf(core, children.get(core) ?? []);
    if (!heir) return core;
    core = heir;
  }
}

/** The passages of the element where the text is densest, after the title and the lead that stand above it. */
export function bodyOf(elements: readonly Element[], passages: readonly Passage[]): Passage[] {
  weigh(elements, passages, weightOf);
  const inside = new Set<Element | undefined>([coreOf(elements)]);
  for (const element of elements) if (inside.has(element.parent)) inside.add(element);
  const body = passages.filter(({ runs }) => runs.some(({ element }) => inside.has(element)));
  if (body.some(({ block }) => block.flags & TITLE)) return body;
  const above = passages.slice(0, passages.indexOf(body[0]));
  const title = above.findLastIndex(({ block }) => block.flags & TITLE);
  const isHead = (passage: Passage, at: number): boolean =>
    isParagraph(passage) || ((passage.block.flags & HEADING) > 0 && (title >= 0 || at === above.length - 1));
  return [...above.filter((passage, at) => at >= title && isHead(passage, at)), ...body];
}
