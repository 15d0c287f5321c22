import { visibleText } from '../../shared/html/visible-text.ts';
import type { SentenceAnswer } from '../api/client.ts';
import { element } from './dom.ts';
import { MAX_LISTED, showOpinions } from './opinion-list.ts';

export function showSentences(
  { text, html }: { text: string; html?: boolean },
  sentences: readonly SentenceAnswer[],
): void {
  const listed = sentences.slice(0, MAX_LISTED).map(({ start, end, label, score }) => {
    const written = text.slice(start, end);
    return { words: element('bdi', '', html ? visibleText(written).text : written), label, score };
  });
  showOpinions('sentences', listed, 'Each sentence gets its own label here.', sentences.length);
}
