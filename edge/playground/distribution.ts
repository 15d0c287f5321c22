import { groupBy } from '../../shared/base/group-by.ts';
import { count, languageName, percent, REASONS, toneOf } from '../../shared/report/wording.ts';
import type { Answer, Result } from '../api/client.ts';
import { bar } from './answers.ts';
import { element } from './dom.ts';
import type { ServedModel } from './service.ts';

interface Category {
  label: string;
  /** The class that colours it. */
  tone: string;
}

function categoriesOf({ label, labels, reason }: Answer): Category[] {
  if (label === null) return [{ label: REASONS[reason], tone: 'against' }];
  return (labels ?? [label]).map((each) => ({ label: each, tone: toneOf(each) }));
}

/** How many rows got each label, for every model and for the language. A row with several counts under each. */
export function distributionOf(models: readonly ServedModel[], results: readonly Result[]): HTMLElement[] {
  function chart(title: string, categoriesIn: (result: Result) => Category[]): HTMLElement {
    const bars = [...groupBy(results.flatMap(categoriesIn), ({ label, tone }) => `${tone} ${label}`).values()]
      .sort((a, b) => b.length - a.length)
      .map((rows) => {
        const [{ label, tone }] = rows;
        const share = rows.length / results.length;
        return bar(label, share, `${count(rows.length)} · ${percent(share)}`, `${tone} chosen`);
      });
    return element('div', '', element('h3', '', title), element('ul', 'bars', ...bars));
  }
  return [
    ...models.map(({ name }) => chart(name, (result) => categoriesOf(result[name]))),
    chart('Language', ({ language }) => [{ label: languageName(language), tone: 'plain' }]),
  ];
}
