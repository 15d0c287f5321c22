import type { SentenceAnswer } from '../../base/result.ts';
import { visibleText } from '../../html/visible-text.ts';

/** Cuts stretches from a page's main text by their offsets in the markup, which must come in order. */
function pageCutter(html: string): (start: number, end: number) => string {
  const { text, sourceStart } = visibleText(html);
  let at = 0;
  const reach = (offset: number): number => {
    while (at < text.length && sourceStart(at) < offset) at++;
    return at;
  };
  return (start, end) => text.slice(reach(start), reach(end)).trim();
}

/** In a spreadsheet nobody can follow an offset, so each sentence gets its `text`, as evidence has. */
export function withTexts(
  sentences: readonly SentenceAnswer[],
  source: string,
  isPage = false,
): (SentenceAnswer & { text: string })[] {
  const cut = isPage ? pageCutter(source) : (start: number, end: number): string => source.slice(start, end);
  return sentences.map((sentence) => ({ text: cut(sentence.start, sentence.end), ...sentence }));
}
