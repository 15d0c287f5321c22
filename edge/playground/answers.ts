import type { Answer, Result, SentenceAnswer } from '../api/client.ts';
import { byId, element, withAmount } from './dom.ts';
import type { ServedModel } from './service.ts';
import { count, languageName, percent, REASONS, signed, toneOf } from './wording.ts';

const MAX_BARS = 4;
const MAX_SENTENCES = 200;

/** One labelled bar. `share` runs from 0 to 1. */
export function bar(label: string, share: number, figure: string, className: string): HTMLElement {
  const track = element('span', 'track', withAmount(element('span', 'fill'), share));
  return element('li', className, element('bdi', '', label), track, element('span', 'figure', figure));
}

/** A few labels keep their order, so that bars do not jump as you type. Of many, the likeliest are shown. */
function scoreBars(labels: string[], { label: chosen, scores }: Answer): HTMLElement {
  const scoreOf = (label: string): number => scores?.[label] ?? 0;
  const listed = labels.length > MAX_BARS ? labels.toSorted((a, b) => scoreOf(b) - scoreOf(a)) : labels;
  const bars = listed.map((label) =>
    bar(
      label,
      scoreOf(label),
      scores ? percent(scoreOf(label)) : '',
      `${toneOf(label)} ${label === chosen ? 'chosen' : ''}`,
    ),
  );
  const likeliest = element('ul', 'bars', ...bars.slice(0, MAX_BARS));
  if (bars.length <= MAX_BARS) return likeliest;
  const more = element('summary', '', `${bars.length - MAX_BARS} more`);
  return element('div', '', likeliest, element('details', '', more, element('ul', 'bars', ...bars.slice(MAX_BARS))));
}

function answerBlock({ name, labels }: ServedModel, answer: Answer): HTMLElement {
  const verdict =
    answer.label === null
      ? element('p', 'verdict abstained', REASONS[answer.reason])
      : element('p', `verdict ${toneOf(answer.label)}`, answer.label);
  const block = element('div', 'answer', element('h2', '', name), verdict);
  block.dataset.model = name;
  if (answer.scores) block.append(scoreBars(labels, answer));
  return block;
}

export function showAnswers(models: readonly ServedModel[], result: Result): void {
  const { language } = result;
  byId('detected').replaceChildren(languageName(language), element('small', '', language));
  const blocks = models.map((model) => answerBlock(model, result[model.name]));
  for (const [index, block] of blocks.entries()) {
    if (byId('answers').children[index]?.querySelector('details[open]'))
      block.querySelector('details')?.setAttribute('open', '');
  }
  byId('answers').replaceChildren(...blocks);

  // A screen reader hears this line, and only when it changes.
  const verdicts = models.flatMap(({ name }) => (result[name].label === null ? [] : `${name}: ${result[name].label}`));
  const summary = [languageName(language), ...verdicts].join(', ');
  if (byId('summary').textContent !== summary) byId('summary').textContent = summary;
}

export function showSentences(text: string, sentences: readonly SentenceAnswer[]): void {
  const rows = sentences.slice(0, MAX_SENTENCES).map(({ start, end, label, score }) => {
    const gauge = element('span', 'gauge', withAmount(element('span', 'fill'), score));
    const words = element('bdi', '', text.slice(start, end));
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
