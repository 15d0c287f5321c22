import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Classifier } from '../../library/node.ts';
import { polarityAccuracy } from '../../trainer/evaluate/metrics.ts';
import { percent } from '../../trainer/format/markdown.ts';
import { type Axis, type Point, scatterChart } from '../../trainer/format/plot.ts';
import type { Table } from '../../trainer/format/table.ts';
import { figure, spread } from '../measure/comparison.ts';
import { median } from '../measure/timing.ts';
import { outcomesOf, type Peer } from '../peers/peer.ts';
import { testRows } from '../texts/index.ts';
import type { Race } from './race.ts';

export const CHART = 'accuracy-speed.svg';
const TICKS = [0.01, 0.1, 1, 10, 100].flatMap((power) => [power, 2 * power, 5 * power]);

export function asPeer(classifier: Classifier): Peer {
  const options = { lang: 'en' };
  return {
    name: 'crosstone',
    call: (text) => classifier.classify(text, options),
    judge(text) {
      const { label, scores } = classifier.classify(text, options).sentiment;
      return { predicted: label, scores };
    },
  };
}

/** Plot would label 0.3 on a log scale as "300m". */
function speedAxis(low: number, high: number): Axis & { tickFormat: typeof figure } {
  const ticks = TICKS.filter((tick) => tick >= low && tick <= high);
  return { label: 'MB/s on one thread (log scale)', log: true, domain: [low, high], ticks, tickFormat: figure };
}

/** Draws the chart, in which the first contender stands out, and returns its figures. */
export async function polarityAgainstSpeed(race: Race, peers: Peer[], data: string, results: string): Promise<Table> {
  const rows = testRows(data, 'sentiment/blitzer-amazon', 'en');
  const calls = Object.fromEntries(peers.map(({ name, call }) => [name, call]));
  const speeds = await race.speeds(race.texts.sample('medium', 'en'), calls);
  const polarities = peers.map((peer) => polarityAccuracy(outcomesOf(peer, rows)) as number);
  const points = peers.map(
    ({ name }, at): Point => ({ x: median(speeds[name]), y: 100 * polarities[at], label: name }),
  );

  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const chart = scatterChart({
    title: 'Sentiment of English product reviews: polarity against speed',
    x: speedAxis(Math.min(...xs) / 2, Math.max(...xs) * 2),
    y: { label: 'Polarity, %', domain: [Math.min(...ys) - 3, Math.max(...ys) + 4] },
    series: [{ points: points.slice(0, 1) }, { points: points.slice(1) }],
  });
  await writeFile(join(results, CHART), chart);
  return {
    title: 'Polarity against speed',
    note: `Polarity on the ${rows.length.toLocaleString('en')} test reviews of blitzer-amazon; a tie counts half.`,
    header: ['', 'Polarity, %', 'MB/s'],
    rows: peers.map(({ name }, at) => [name, percent(polarities[at]), spread(speeds[name])]),
  };
}
