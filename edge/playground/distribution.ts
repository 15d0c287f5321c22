import { count, languageName, percent, REASONS, toneOf } from '../../shared/report/wording.ts';
import type { Result } from '../api/client.ts';
import { bar } from './answers.ts';
import { element } from './dom.ts';
import type { ServedModel } from './service.ts';

/** A row's label, and the class that colours it. */
type Category = [label: string, tone: string];

function chart(title: string, categories: Category[]): HTMLElement {
  const groups = new Map<string, { category: Category; rows: number }>();
  for (const category of categories) {
    groups.set(category.join(), { category, rows: (groups.get(category.join())?.rows ?? 0) + 1 });
  }
  const bars = [...groups.values()]
    .sort((a, b) => b.rows - a.rows)
    .map(({ category: [label, tone], rows }) => {
      const share = rows / categories.length;
      return bar(label, share, `${count(rows)} · ${percent(share)}`, `${tone} chosen`);
    });
  return element('div', '', element('h3', '', title), element('ul', 'bars', ...bars));
}

/** How many rows got each label, for every model and for the language. */
export function distributionOf(models: readonly ServedModel[], results: readonly Result[]): HTMLElement[] {
  const charts = models.map(({ name }) => {
    const answers = results.map((result) => result[name]);
    return chart(
      name,
      answers.map(({ label, reason }) => (label === null ? [REASONS[reason], 'against'] : [label, toneOf(label)])),
    );
  });
  return [
    ...charts,
    chart(
      'Language',
      results.map(({ language }) => [languageName(language), 'plain']),
    ),
  ];
}
