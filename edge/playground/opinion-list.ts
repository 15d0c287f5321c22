import { count, toneOf } from '../../shared/report/wording.ts';
import { byId, element, withAmount } from './dom.ts';
import { signed } from './wording.ts';

export const MAX_LISTED = 200;

/** Fills a list with parts of the text, each with its label and score. `total` includes those that were left out. */
export function showOpinions(
  id: string,
  opinions: readonly { words: HTMLElement; label: string; score: number }[],
  whenEmpty: string,
  total: number = opinions.length,
): void {
  const rows = opinions.slice(0, MAX_LISTED).map(({ words, label, score }) => {
    const gauge = element('span', 'gauge', withAmount(element('span', 'fill'), score));
    const figure = element('span', 'figure', signed(score));
    return element('li', toneOf(label), words, element('span', 'tag', label), gauge, figure);
  });
  if (total > rows.length) rows.push(element('li', 'aside', `and ${count(total - rows.length)} more`));
  if (rows.length === 0) rows.push(element('li', 'aside', whenEmpty));
  byId(id).replaceChildren(...rows);
}
