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
const isWritten = ({ flags, kind: { name } }: Element): boolean =>
  (flags & WRITTEN) > 0 && !(flags & CELL) && name !== 'table' && name !== 'tr';

const isTitledArticle = ({ flags, holds }: Element): boolean => ((flags | holds) & ARTICLE) > 0 && (holds & TITLE) > 0;
const isTitle = ({ block }: Passage): boolean => (block.flags & TITLE) > 0;

/** Whether two children are of one row of paragraphs, sections or posts. */
function isPeer(other: Element, heir: Element, total: number): boolean {
  if (isWritten(other)) return other.weight > total / 50;
  const name = firstClass(heir);
  return other.kind === heir.kind && firstClass(other) === name && (name !== undefined || other.kind.name !== 'div');
}

/** The child that the body lies in, unless it has peers. */
function heirOf({ weight: total }: Element, children: readonly Element[]): Element | undefined {
  const titled = children.filter(isTitledArticle);
  if (titled.length === 1 && titled[0].weight > total * MOST_FOR_AN_ARTICLE) return titled[0];
  let heir: Element | undefined;
  for (const child of children) if (child.weight > total * MOST) heir = child;
  if (!heir || isWritten(heir)) return undefined;
  for (const child of children) if (child !== heir && isPeer(child, heir, total)) return undefined;
  return heir;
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

function isAmong({ runs }: Passage, elements: ReadonlySet<unknown>): boolean {
  for (const { element } of runs) if (elements.has(element)) return true;
  return false;
}

/** Of what stands above the body: the headings and paragraphs from the title on, or with no title the last heading. */
function headIn(above: readonly Passage[]): Passage[] {
  const title = above.findLastIndex(isTitle);
  const head: Passage[] = [];
  for (const passage of above.slice(Math.max(title, 0))) {
    const isHeading = passage.block.flags & HEADING && (title >= 0 || passage === above.at(-1));
    if (isHeading || isParagraph(passage)) head.push(passage);
  }
  return head;
}

/** The passages of the element where the text is densest, after the title and the lead that stand above it. */
export function bodyOf(elements: readonly Element[], passages: readonly Passage[]): Passage[] {
  weigh(elements, passages, weightOf);
  const inside = new Set<Element | undefined>([coreOf(elements)]);
  for (const element of elements) if (inside.has(element.parent)) inside.add(element);
  const body: Passage[] = [];
  for (const passage of passages) if (isAmong(passage, inside)) body.push(passage);
  return body.some(isTitle) ? body : headIn(passages.slice(0, passages.indexOf(body[0]))).concat(body);
}
