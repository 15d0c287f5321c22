import { HEADING, WRITTEN } from './elements.ts';
import { isParagraph, type Passage, unlinkedLength } from './passages.ts';

/** A paragraph, or a shorter line in a tag that writers use, unless it is mostly a link. */
const isText = (passage: Passage): boolean =>
  isParagraph(passage) ||
  ((passage.block.flags & WRITTEN) > 0 && passage.length > 0 && passage.linked * 2 < passage.length);

/** A template's lines above and below the text go: dates, counters, buttons, and headings with nothing under them. */
export function trimmed(passages: readonly Passage[]): readonly Passage[] {
  const [first, last] = [passages.findIndex(isText), passages.findLastIndex(isText)];
  const kept = passages.filter(({ block }, at) => at <= last && (at >= first || block.flags & HEADING));
  // Verse and lists that are set in plain `div`s are all short lines.
  return unlinkedLength(kept) * 3 > unlinkedLength(passages) * 2 ? kept : passages;
}
