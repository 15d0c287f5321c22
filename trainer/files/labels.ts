import { listed, quoted, tell } from '../../shared/files/messages.ts';
import type { ColumnOptions, Row } from '../../shared/files/row.ts';
import { groupBy } from '../arrays.ts';
import { polarityOf, starsIn } from './stars.ts';

const tidy = (label: string): string =>
  label
    .normalize('NFC')
    .replace(/[\u200b\ufeff]/g, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Spreadsheets and pandas write the label 1 as "1.0". */
const keyOf = (label: string): string =>
  tidy(label.normalize('NFKC'))
    .toLowerCase()
    .replace(/^(-?\d+)[.,]0+$/, '$1');

/** Of equally common spellings, the one in lower case. */
function commonest(spellings: string[]): string {
  const groups = [...groupBy(spellings, (spelling) => spelling).values()];
  return groups.sort((a, b) => b.length - a.length || a[0].localeCompare(b[0], 'en'))[0][0];
}

/** Bare numbers are ratings only beside a model of polarity, and not if they could be classes 1 and 2, or 1 to 3. */
function areStars(written: string[], { labels = [], stars }: ColumnOptions): boolean {
  const isPolar = ['negative', 'positive'].every((polarity) => labels.some((label) => keyOf(label) === polarity));
  return stars !== false && isPolar && written.every(polarityOf) && written.some((label) => (starsIn(label) ?? 0) > 3);
}

/**
 * Gives labels that differ only in case or spaces one spelling: that of `options.labels`, or else the commonest.
 *
 * @example
 * settleLabels([{ text: 'Help', label: 'URGENT' }], { labels: ['urgent', 'normal'] })[0].label; // 'urgent'
 */
export function settleLabels<Kind extends Row>(rows: readonly Kind[], options: ColumnOptions = {}): Kind[] {
  const { labels = [] } = options;
  const written = rows.flatMap(({ label }) => label ?? []);
  const asStars = areStars(written, options);
  if (asStars) tell(options, 'The labels are read as stars: 1–2 negative, 3 neutral and 4–5 positive.');
  const meant = (label: string): string => (asStars ? (polarityOf(label) as string) : tidy(label));

  const settled = new Map<string, string>();
  for (const [key, spellings] of groupBy(written, (label) => keyOf(meant(label)))) {
    const chosen = labels.find((label) => keyOf(label) === key) ?? commonest(spellings.map(meant));
    const distinct = [...new Set(spellings)];
    for (const spelling of distinct) settled.set(spelling, labels.includes(spelling) ? spelling : chosen);
    if (distinct.length > 1 && !asStars) tell(options, `The labels ${listed(distinct)} are read as ${quoted(chosen)}.`);
  }
  return rows.map((row) => (row.label === undefined ? row : { ...row, label: settled.get(row.label) }));
}
