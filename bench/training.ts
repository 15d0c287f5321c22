// Default training beside the `fasttext` program, each from its file of rows to its model on disk.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readCorpus } from '../models/recipes/common/documents.ts';
import type { Example } from '../shared/files/row.ts';
import { seededRandom, shuffle } from '../trainer/maths/random.ts';
import { type Comparison, comparisonTable, spread } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { interleave, seconds } from './measure/timing.ts';
import { flagsOf, hasFastText, NO_FASTTEXT, runFastText, trainingText } from './peers/fasttext.ts';
import { rowsIn } from './peers/training-rows.ts';
import { writtenRows } from './texts/written.ts';
import { trainCommand } from './train-command.ts';

const REVIEW_SETS = { en: 'blitzer-amazon', de: 'webis-cls-10', zh: 'online-shopping-10-cats' };
const LANGUAGES = Object.keys(REVIEW_SETS);
/** So few rows need many passes. */
const PEER_SETTINGS = { epoch: 15, lr: 0.5, wordNgrams: 2 };

const sample = (data: string, set: string, lang: string, count: number): Example[] =>
  shuffle(readCorpus(data, `sentiment/${set}`, new RegExp(`^${lang}\\.train\\.`)), seededRandom(1)).slice(0, count);

function reviews(data: string | undefined, count: number): Example[] {
  const each = Math.ceil(count / LANGUAGES.length);
  const rows = Object.entries(REVIEW_SETS).flatMap(([lang, set]) =>
    data ? sample(data, set, lang, each) : writtenRows(lang, each, 8),
  );
  return shuffle(rows, seededRandom(1)).slice(0, count);
}

function translatedRows(data: string | undefined, count: number): Example[] {
  const english = data ? sample(data, 'm-absa', 'en', count) : writtenRows('en', count, 3);
  const [de, zh] = ['de', 'zh'].map((lang) => (data ? rowsIn(english, lang) : writtenRows(lang, count, 3)));
  return english.map((row, at) => ({ ...row, translation: { de: de[at].text, zh: zh[at].text } }));
}

export const run: Part = async function* ({ data, quick, scratch }) {
  const count = quick ? 90 : 2000;
  const schedule = { rounds: quick ? 1 : 3, budget: 12 };
  const cases = {
    'Reviews, a third in each language': reviews(data, count),
    'Short English rows, each with two translations': translatedRows(data, count),
  };
  const title = `${count.toLocaleString('en')} rows in ${LANGUAGES.join(', ')}: seconds`;
  const stem = join(scratch, 'fasttext');
  const hasPeer = hasFastText();
  yield data ? 'The rows are from train files.' : 'The rows are made of 36 model-written sentences in each language.';
  yield hasPeer
    ? `\`fasttext\` learns one model, with \`${flagsOf(PEER_SETTINGS)}\`, from rows that are already split.`
    : `**Skipped:** the comparison with fastText. ${NO_FASTTEXT}`;

  const lines: Comparison[] = [];
  for (const [what, rows] of Object.entries(cases)) {
    const train = trainCommand(rows, scratch);
    const views = LANGUAGES.flatMap((language) => rowsIn(rows, language));
    writeFileSync(`${stem}.txt`, trainingText(shuffle(views, seededRandom(1))));
    const peer = (): number => (hasPeer ? seconds(() => runFastText(stem, PEER_SETTINGS)) : Number.NaN);
    lines.push({ what, ...(await interleave({ ours: () => train().seconds, other: peer }, schedule)) });
  }
  const alone = lines.map(({ what, ours }) => [what, spread(ours)]);
  yield hasPeer
    ? comparisonTable(title, ['crosstone', '`fasttext`'], lines)
    : { title, header: ['', 'crosstone'], rows: alone };
};
