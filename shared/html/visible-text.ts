/** What a reader sees of a page, with blocks as paragraphs, and the way back to the markup. */
export interface VisibleText {
  text: string;
  /** The offset in the page at which the character at this offset of `text` starts. */
  sourceStart(offset: number): number;
  /** The offset in the page at which the character before this offset of `text` ends. */
  sourceEnd(offset: number): number;
}

export function visibleText(_html: string): VisibleText {
  throw new Error('html is not built yet');
}
