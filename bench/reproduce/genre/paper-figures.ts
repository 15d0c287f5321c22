// How the figures of the paper's experiments are written.
import { mean, sum } from '../../../trainer/arrays.ts';
import { signTest } from '../../../trainer/evaluate/statistics.ts';
import { markdownTable } from '../../../trainer/format/markdown.ts';
import { PAPER_MEASURES } from '../../../trainer/tasks/genre/measures.ts';
import { LANGUAGES } from './published.ts';

export const plain = (figure: number): string => figure.toFixed(3).replace('0.', '.');
export const signed = (figure: number): string => (figure < 0 ? '−' : '+') + plain(Math.abs(figure));
export const nameOf = (id: number): string => PAPER_MEASURES[id].split(' | ')[1];
export const isCommonWord = (id: number): boolean => nameOf(id).includes('common word');

/** One figure, as each split gave it. */
export type Runs = number[];

function deviation(runs: Runs): number {
  const centre = mean(runs);
  return Math.sqrt(sum(runs.map((run) => (run - centre) ** 2)) / (runs.length - 1));
}

export const withSpread = (runs: Runs, format = plain): string => `${format(mean(runs))} ±${plain(deviation(runs))}`;
export const meanRuns = (figures: readonly Runs[]): Runs =>
  figures[0].map((_, at) => mean(figures.map((runs) => runs[at])));

/** Our figures, with the paper's in brackets. A row of ours is undefined where source and target are the same. */
export function beside(ours: (Runs | undefined)[][], theirs: number[][], format = plain): string {
  const cell = (runs: Runs, their: number): string => `${withSpread(runs, format)} (${format(their / 1000)})`;
  const rows = ours.map((row, source) => [
    LANGUAGES[source] ?? 'Multilingual',
    ...row.map((runs, target) => (runs ? cell(runs, theirs[source][target]) : '')),
    cell(meanRuns(row.filter((runs) => runs !== undefined)), mean(theirs[source].filter((_, target) => row[target]))),
  ]);
  return markdownTable(['Trained on', ...LANGUAGES, 'Mean'], rows);
}

export function verdict(differences: readonly number[]): string {
  const [wins, losses] = [differences.filter((each) => each > 0).length, differences.filter((each) => each < 0).length];
  const p = signTest(wins, losses);
  return `${wins} wins and ${losses} losses (sign test, p = ${p.toPrecision(2)}). **${wins > losses && p < 0.05 ? 'Holds' : 'Does not hold'}.**`;
}
