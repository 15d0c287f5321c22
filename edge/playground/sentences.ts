import { visibleText } from '../../shared/html/visible-text.ts';
import { count, toneOf } from '../../shared/report/wording.ts';
import type { SentenceAnswer } from '../api/client.ts';
import { byId, element, withAmount } from './dom.ts';
import { signed } from './wording.ts';

const MAX_SENTENCES = 200;

export function showSentences(
  { text, html }: { text: string; html?: boolean },
  sentences: readonly SentenceAnswer[],
): void {
  const rows = sentences.slice(0, MAX_SENTENCES).map(({ start, end, label, score }) => {
    const gauge = element('span', 'gauge', withAmount(element('span', 'fill'), score));
    const written = text.slice(start, end);
    const words = element('bdi', '', html ? visibleText(written).text : written);
    return element(
      'li',
      toneOf(label),
      words,
      element('span', 'tag', label),
      gauge,
      element('span', 'figure', signed(score)),
    );
  });
  const unlisted = sentences.length - rows.length;
  if (unlisted > 0) rows.push(element('li', 'aside', `and ${count(unlisted)} more`));
  if (rows.length === 0) rows.push(element('li', 'aside', 'Each sentence gets its own label here.'));
  byId('sentences').replaceChildren(...rows);
}
