// What users do with a `text` model after its first training.
import { gzipSync } from 'node:zlib';
import { locate } from '../../../library/locate.ts';
import { readCorpus } from '../../../models/recipes/common/documents.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { COMMON, weightsFile } from '../../../shared/bundle/manifest.ts';
import type { Example } from '../../../shared/files/row.ts';
import { DETECTOR } from '../../../shared/loader.ts';
import { groupBy, mean, sum } from '../../../trainer/arrays.ts';
import { type Draft, encodeManifest, manifestOf, openDraft } from '../../../trainer/bundle/draft.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import type { Job } from '../../../trainer/pipeline/job.ts';
import { LABEL_SETS, OUT_OF_SCOPE } from './sets.ts';
import { guessesOf, learnText } from './systems.ts';

const IMPROVED = ['ar', 'fi'];
const ROWS = { english: 4000, native: 200, unlabelled: 3000, corrections: 30 };
const LABELS = 100;

const massive = (data: string, languages: string[], split: string): Example[] =>
  shuffle(readCorpus(data, 'labels', new RegExp(`^massive\\.(${languages.join('|')})\\.${split}\\.`)), seededRandom(1));

const rightOf = async (draft: Draft, rows: readonly Example[], readAs?: (row: Example) => string): Promise<number[]> =>
  (await guessesOf(draft, rows, readAs)).map(({ labels }, at) => Number(labels[0] === rows[at].label));

const bare = ({ text, lang, label }: Example): Example => ({ text, lang, label });

async function improving(data: string): Promise<string> {
  const english = massive(data, ['en'], 'train').slice(0, ROWS.english);
  const taken = new Set(english.map(({ group }) => group));
  const foreign = massive(data, IMPROVED, 'train');
  const translations = groupBy(foreign, ({ group }) => group);
  const others = foreign.filter(({ group }) => !taken.has(group));
  const first = (rows: Example[], count: number): Example[] =>
    IMPROVED.flatMap((lang) => rows.filter((row) => row.lang === lang).slice(0, count)).map(bare);
  // A stream with another mix: a third of the labels, and only a few rows of the rest.
  const common = new Set([...new Set(english.map(({ label }) => label))].sort().filter((_, at) => at % 3 === 0));
  const skewed = (rows: Example[]): Example[] => rows.filter(({ label }, at) => common.has(label) || at % 10 === 0);
  const examples = english.map(bare);
  const translated = english.map((row) => ({
    ...bare(row),
    translation: Object.fromEntries((translations.get(row.group) ?? []).map(({ lang, text }) => [lang, text])),
  }));
  const jobs: [string, Partial<Job>][] = [
    ['Nothing', { examples }],
    [`${ROWS.unlabelled} unlabelled rows`, { examples, unlabelled: first(others, ROWS.unlabelled) }],
    ['Unlabelled rows of the skewed kind', { examples, unlabelled: first(skewed(others), ROWS.unlabelled) }],
    [`${ROWS.native} labelled rows`, { examples: [...examples, ...first(others, ROWS.native)] }],
    ["The English rows' translations", { examples: translated }],
  ];
  const tests = IMPROVED.map((lang) => massive(data, [lang], 'test'));
  const lines: string[][] = [];
  for (const [title, job] of jobs) {
    const draft = await learnText(job);
    lines.push([title]);
    for (const rows of [...tests, ...tests.map(skewed)]) lines.at(-1)?.push(percent(mean(await rightOf(draft, rows))));
  }
  return `## Improving a language

${ROWS.english} of massive's English rows, and something more in each of two languages. Skewed rows have a third of the labels ten times as often as the rest.

${markdownTable(['Added', ...IMPROVED, ...IMPROVED.map((lang) => `${lang}, skewed`)], lines)}`;
}

async function correcting(data: string): Promise<string> {
  const lines: string[][] = [];
  for (const name of ['banking77', 'massive']) {
    const { train, test } = LABEL_SETS[name](data);
    const rows = shuffle(
      test.filter(({ lang }) => lang === 'en'),
      seededRandom(1),
    );
    const draft = await learnText({ examples: train });
    const before = await rightOf(draft, rows, ({ lang }) => lang);
    const wrong = [...rows.keys()].filter((at) => !before[at]).slice(0, ROWS.corrections);
    const fixed = await learnText({ examples: wrong.map((at) => rows[at]), from: await openDraft(draft) });
    const after = await rightOf(fixed, rows, ({ lang }) => lang);
    const rest = (right: number[]): string => percent(mean(right.filter((_, at) => !wrong.includes(at))));
    lines.push([name, String(sum(wrong.map((at) => after[at]))), rest(before), rest(after)]);
  }
  return `## Corrections

A model is given ${ROWS.corrections} English test rows that it got wrong, with \`--from\`, and is scored on the others. The language is given.

${markdownTable(['Set', 'Corrected rows that are right', 'The others, before', 'After'], lines)}`;
}

async function neighbours(data: string): Promise<string> {
  const lines: string[][] = [];
  for (const [name, own, other] of [
    ['xsid', 'sr', 'hr'],
    ['massive', 'id', 'ms'],
    ['massive', 'ms', 'id'],
  ]) {
    const { train, test } = LABEL_SETS[name](data);
    const [draft, rows] = [
      await learnText({ examples: train.filter((_, at) => at % 3 === 0) }),
      test.filter(({ lang }) => lang === own),
    ];
    const figures = await Promise.all([own, other].map(async (lang) => mean(await rightOf(draft, rows, () => lang))));
    lines.push([`${name}, ${own} for ${other}`, ...figures.map((figure) => percent(figure))]);
  }
  return `## A language taken for its neighbour

The models learned from a third of the English rows.

${markdownTable(['Texts', 'Read rightly', 'Read as the neighbour'], lines)}`;
}

async function download(data: string): Promise<string> {
  const byLabel = groupBy(LABEL_SETS.clinc150(data).train, ({ label }) => label);
  byLabel.delete(OUT_OF_SCOPE);
  const draft = await learnText({ examples: [...byLabel.values()].slice(0, LABELS).flat() });
  const sizeOf = (file: string): number => draft.files.get(file)?.length ?? 0;
  const detector = sum(Object.values((await Bundle.open(locate(DETECTOR))).manifest.files).map(({ bytes }) => bytes));
  const shared = gzipSync(encodeManifest(manifestOf(draft))).length + sizeOf(weightsFile(COMMON));
  const largest = Math.max(...draft.description.languages.map((language) => sizeOf(weightsFile(language))));
  const lines: [string, number][] = [
    ['The largest language', shared + largest],
    ['The same with the detector', shared + largest + detector],
    ['The whole bundle', sum([...draft.files.keys()].map(sizeOf))],
  ];
  return `## Download

A model of ${LABELS} of clinc150's labels.

${markdownTable(
  ['', 'MB, gzipped'],
  lines.map(([title, bytes]) => [title, (bytes / 1e6).toFixed(2)]),
)}`;
}

export const USES: Record<string, (data: string) => Promise<string>> = { improving, correcting, neighbours, download };
