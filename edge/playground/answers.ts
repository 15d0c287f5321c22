import { UNDETERMINED } from '../../shared/language/tags.ts';
import { joined, languageName, percent, REASONS, toneOf } from '../../shared/report/wording.ts';
import type { Answer, Result } from '../api/client.ts';
import { byId, element, withAmount } from './dom.ts';
import { meaningOf } from './glossary.ts';
import type { ServedModel } from './service.ts';

const MAX_BARS = 4;

/** One labelled bar. `share` runs from 0 to 1. */
export function bar(label: string, share: number, figure: string, className: string): HTMLElement {
  const track = element('span', 'track', withAmount(element('span', 'fill'), share));
  return element('li', className, element('bdi', '', label), track, element('span', 'figure', figure));
}

/** A few labels keep their order, so that bars do not jump as you type. Of many, the likeliest are shown. */
function scoreBars({ name, labels }: ServedModel, { label: first, labels: chosen, scores }: Answer): HTMLElement {
  const scoreOf = (label: string): number => scores?.[label] ?? 0;
  const listed = labels.length > MAX_BARS ? labels.toSorted((a, b) => scoreOf(b) - scoreOf(a)) : labels;
  const bars = listed.map((label) => {
    const isChosen = label === first || chosen?.includes(label);
    return bar(label, scoreOf(label), percent(scoreOf(label)), `${toneOf(label)} ${isChosen ? 'chosen' : ''}`);
  });
  const likeliest = element('ul', 'bars', ...bars.slice(0, MAX_BARS));
  if (bars.length <= MAX_BARS) return likeliest;
  const meanings = labels.flatMap((label) => {
    const meaning = meaningOf(name, label);
    return meaning ? element('li', '', element('b', '', label), ` ${meaning}`) : [];
  });
  const more = `${bars.length - MAX_BARS} more${meanings.length > 0 ? ', and what the labels mean' : ''}`;
  const rest = [element('ul', 'bars', ...bars.slice(MAX_BARS)), element('ul', 'meanings', ...meanings)];
  return element('div', '', likeliest, element('details', '', element('summary', '', more), ...rest));
}

const verdictOf = ({ label, labels, reason }: Answer): string =>
  label === null ? REASONS[reason] : (labels?.join(', ') ?? label);

function answerBlock(model: ServedModel, answer: Answer): HTMLElement {
  const { label, scores } = answer;
  const verdict = element('p', `verdict ${label === null ? 'abstained' : toneOf(label)}`, verdictOf(answer));
  const block = element('div', 'answer', element('h2', '', model.name), verdict);
  block.dataset.model = model.name;
  const meaning = label !== null && meaningOf(model.name, label);
  if (meaning) block.append(element('p', 'meaning', meaning));
  if (scores) block.append(scoreBars(model, answer));
  return block;
}

/** Said once for all the models that lack the text's language, with what to do about it. */
function languageAdvice(lacking: readonly ServedModel[], isAll: boolean, language: string): (Node | string)[] {
  if (lacking.length === 0) return [];
  if (language === UNDETERMINED)
    return ['The language is not clear yet. Write a little more, or choose it in the menu.'];
  const name = languageName(language);
  const names = joined(lacking.map((model) => model.name));
  const lack = isAll ? `No model here reads ${name}.` : `${names} cannot read ${name}.`;
  const remedy = ` Translate the text, or choose its language in the menu if it is not ${name}.`;
  const own = [' For a model of your own, see ', element('code', '', 'crosstone train'), '.'];
  return [lack, remedy, ...(isAll ? own : [])];
}

/** `isForced` says that the user chose the language. */
export function showAnswers(models: readonly ServedModel[], result: Result, isForced: boolean): void {
  const { language } = result;
  const origin = isForced ? 'chosen by you' : language === UNDETERMINED ? '' : 'detected';
  byId('detected').replaceChildren(element('small', isForced ? 'forced' : '', origin), languageName(language));

  const lacking = models.filter(({ name }) => result[name].reason === 'unsupported-language');
  const able = models.filter((model) => !lacking.includes(model));
  const advice = (): (Node | string)[] => languageAdvice(lacking, able.length === 0, language);
  byId('advice').replaceChildren(...advice());

  const opened = Array.from(
    byId('answers').querySelectorAll<HTMLElement>('.answer:has([open])'),
    (block) => block.dataset.model,
  );
  const blocks = able.map((model) => answerBlock(model, result[model.name]));
  for (const block of blocks)
    block.querySelector('details')?.toggleAttribute('open', opened.includes(block.dataset.model));
  byId('answers').replaceChildren(...blocks);

  // A phone shows this line above the text. A screen reader hears it, and only when it changes.
  const verdicts = able.flatMap(({ name }) => {
    const { label } = result[name];
    return label === null
      ? []
      : element('span', toneOf(label), `${name} `, element('b', '', verdictOf(result[name])), ' ');
  });
  const named = element('span', '', element('b', '', languageName(language)), isForced ? ' (chosen) ' : ' ');
  const summary = element('span', '', named, ...(able.length > 0 ? verdicts : [element('p', '', ...advice())]));
  if (byId('summary').textContent !== summary.textContent) byId('summary').replaceChildren(...summary.childNodes);
}
