// Accuracy against speed on English product reviews, for every kind of peer.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Classifier } from '../library/node.ts';
import { PEERS, peerScores } from '../models/recipes/reviews/peer-scores.ts';
import { sentimentRows } from '../models/recipes/reviews/rows.ts';
import { MINILM, Teacher } from '../models/recipes/space/teacher.ts';
import { InputError } from '../shared/base/errors.ts';
import type { Example } from '../shared/files/row.ts';
import { polarityAccuracy } from '../trainer/evaluate/metrics.ts';
import { percent } from '../trainer/format/markdown.ts';
import { type Point, scatterChart } from '../trainer/format/plot.ts';
import { Race, rate } from './library/race.ts';
import { builtLibrary } from './measure/built.ts';
import { figure, spread } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { median } from './measure/timing.ts';
import { outcomesOf, type Peer } from './peers/peer.ts';
import { model2vec } from './peers/static.ts';
import { rowsIn } from './peers/training-rows.ts';
import { DISTILBERT, MULTILINGUAL_BERT, secondsOf } from './peers/transformers.ts';
import { savedTunings, tunedFastText } from './peers/tuning.ts';
import { WORD_LISTS } from './peers/word-lists.ts';
import { megabytesOf, testRows } from './texts/index.ts';

const CHART = 'accuracy-speed.svg';
const SET = 'blitzer-amazon';
const TRANSFORMER_TEXTS = 40;
const ROUNDS = 3;

interface Entry {
  name: string;
  polarity: number;
  /** MB/s in each round. */
  speeds: number[];
}

function asPeer(classifier: Classifier): Peer {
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

function staticVectors(training: readonly Example[], rows: readonly Example[]): Entry {
  const texts = rows.map(({ text }) => text);
  const [{ scores, seconds }] = model2vec(training, [texts], ROUNDS);
  const outcomes = rows.map(({ label }, at) => ({ truth: label as string, predicted: null, scores: scores[at] }));
  const speeds = seconds.map((each) => megabytesOf(texts) / each);
  return { name: 'model2vec', polarity: polarityAccuracy(outcomes) as number, speeds };
}

/** Scoring them takes far longer than timing them, so their polarities are those that `reproduce -- peers` saved. */
async function transformers(race: Race, texts: readonly string[]): Promise<Entry[]> {
  const [teacher, megabytes] = [new Teacher(MINILM), megabytesOf(texts)];
  const encode = race.turn([''], () => teacher.encode(texts));
  const speedsOf = (model: string): number[] => secondsOf(model, texts, ROUNDS).map((each) => megabytes / each);
  const speeds = {
    [PEERS.teacher.name]: (await race.run({ teacher: rate(megabytes, encode) })).teacher,
    [PEERS.distilbert.name]: speedsOf(DISTILBERT),
    [PEERS.bert.name]: speedsOf(MULTILINGUAL_BERT),
  };
  const saved = peerScores().filter(({ set }) => set === SET);
  return saved.flatMap(({ peer, polarity }) =>
    peer in speeds ? { name: peer, polarity, speeds: speeds[peer as keyof typeof speeds] } : [],
  );
}

/** The first entry stands out. */
function chartOf(entries: readonly Entry[]): string {
  const points = entries.map(
    ({ name, polarity, speeds }): Point => ({ x: median(speeds), y: 100 * polarity, label: name }),
  );
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const domain: [number, number] = [Math.min(...xs) / 3, Math.max(...xs) * 3];
  const ticks = [0.001, 0.01, 0.1, 1, 10, 100].filter((tick) => tick >= domain[0] && tick <= domain[1]);
  // Plot would label 0.1 on a log scale as "100m".
  const x = { label: 'MB/s on one thread (log scale)', log: true, domain, ticks, tickFormat: figure };
  return scatterChart({
    title: 'Sentiment of English product reviews: polarity against speed',
    x,
    y: { label: 'Polarity, %', domain: [Math.min(...ys) - 3, Math.max(...ys) + 4] },
    series: [{ points: points.slice(0, 1) }, { points: points.slice(1) }],
  });
}

export const run: Part = async function* (settings) {
  const { data, results } = settings;
  if (!data) throw new InputError('This part needs --data.');
  const race = new Race(settings);
  const [rows, training] = [testRows(data, `sentiment/${SET}`, 'en'), rowsIn(sentimentRows(data), 'en')];
  const texts = race.texts.sample('medium', 'en');
  const peers = [
    asPeer(await (await builtLibrary()).load(['sentiment'])),
    { ...(await tunedFastText(training, 'en', savedTunings().en)), name: 'fasttext.wasm.js' },
    ...WORD_LISTS,
  ];
  const speeds = await race.speeds(texts, Object.fromEntries(peers.map(({ name, call }) => [name, call])));
  const entries = [
    ...peers.map((peer) => ({
      name: peer.name,
      polarity: polarityAccuracy(outcomesOf(peer, rows)) as number,
      speeds: speeds[peer.name],
    })),
    staticVectors(training, rows),
    ...(await transformers(race, texts.slice(0, TRANSFORMER_TEXTS))),
  ];
  await writeFile(join(results, CHART), chartOf(entries));
  yield {
    title: 'English product reviews',
    header: ['', 'Polarity, %', 'MB/s'],
    rows: entries.map(({ name, polarity, speeds }) => [name, percent(polarity), spread(speeds)]),
    note:
      `Polarity is on the ${rows.length.toLocaleString('en')} test reviews of ${SET}, and a tie counts half. MiniLM is scored on ` +
      `${PEERS.teacher.sample} of them and mBERT on ${PEERS.bert.sample}. crosstone, fastText, model2vec and MiniLM's regression learned ` +
      'from its train file among others, and mBERT was fine-tuned on product reviews by its authors. model2vec and the ' +
      'transformers run in batches, after the others. MiniLM has eight-bit weights and reads only the opening of a long review.',
  };
  yield `![Polarity against speed](${CHART})`;
};
