import { sum } from '../arrays.ts';

const MOST_SHOWN = 8;

/** How often each kind was seen. */
export type Counts = Map<string, number>;

export const totalOf = (counts: Counts): number => sum(counts.values());

/** Commonest first, as in "1,200 news, 3 opinion". */
export function countsText(counts: Counts): string {
  const sorted = [...counts].sort((a, b) => b[1] - a[1]);
  const shown = sorted.slice(0, MOST_SHOWN);
  if (sorted.length > MOST_SHOWN) shown.push(['others', totalOf(new Map(sorted.slice(MOST_SHOWN)))]);
  return shown.map(([kind, times]) => `${times.toLocaleString('en')} ${kind}`).join(', ');
}
