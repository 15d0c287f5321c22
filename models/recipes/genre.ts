import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import { groupBy } from '../../trainer/arrays.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { seededRandom, shuffle } from '../../trainer/maths/random.ts';
import { holdBack } from '../../trainer/pipeline/hold-back.ts';
import { LEAST_MEASURED } from '../../trainer/pipeline/run/scores.ts';
import { type Document, readCorpus, relabel, sampleEach } from './common/documents.ts';
import { isEvaluationText, textsOf, withoutEvaluationTexts } from './common/evaluation-texts.ts';
import { coverageOf, longReviews } from './documents/coverage.ts';
import { sourcesOf } from './documents/credits.ts';
import { genreOfCore, genreRows } from './documents/genre-rows.ts';
import { ntrexArticles } from './documents/ntrex.ts';
import { hardWrapped, shapedLike, withoutBreaks } from './documents/reshape.ts';
import {
  accuracyTable,
  learnWithoutLayout,
  lengthSection,
  metricsByLanguage,
  onlyIn,
  type Scored,
  score,
} from './documents/scoring.ts';

/** The rows' own words would teach their sources, so it learns only from the space's. */
const OPTIONS = {
  ...{ costs: [0.04], words: 0, vectors: 0.65, denseWeight: 1, sparseShare: 0.25, balance: 0.25 },
  ...{ calibratesByWeight: true, budget: 15_000, step: 1 / 8, keptAccuracy: 0.83 },
};
/** More documents of one language and source only teach that source, unless it is the web. */
const MOST_OF_A_KIND = 300;
const WEB = /^(ftd|ginco|multilingual-core|ud-ewt|gcdt)$/;
/** The sources that are left out together. Those that match neither make a third part. */
const LEFT_OUT = [
  /^(ftd|ud-ewt|ntrex|eurlex|impo-uy|bundestag|riksdagen|dar)$/,
  /^(multilingual-core|wikinews|europarl.*|gesetze|retsinformation|lener-br)$/,
];
/** The languages that have news and a second kind of source. The others have only web pages. */
const COMPARED = ['da', 'de', 'en', 'es', 'fr', 'it', 'ja', 'pt', 'sv', 'zh'];
const RESHAPES: Record<string, (text: string) => string> = {
  'As written': (text) => text,
  'First 2,000 characters': (text) => text.slice(0, 2000),
  'Hard-wrapped at 72 columns': hardWrapped,
  'Without paragraph breaks': withoutBreaks,
};

const isComparable = ({ source, label }: Document): boolean => !WEB.test(source) && label !== 'other';
/** WMT has the same articles in five languages, many of them commentary. The web is what users bring, and is mostly `other`. */
const weightOf = ({ source, label }: Document): number =>
  source === 'wmt' ? 0.15 : !WEB.test(source) ? 1 : label === 'other' ? 1.25 : 3;
const byKind = (rows: readonly Scored[]): [string, Scored[]][] => [
  ['All', [...rows]],
  ['Comparable corpus', rows.filter(isComparable)],
  ['Web pages and reviews', rows.filter((row) => !isComparable(row))],
  ...[...groupBy(rows, ({ label }) => `Label: ${label}`)].sort(),
];

/** Scores every source with a model that saw none of it. "Other" pages get the length and paragraphs of the rest. */
async function leaveSourcesOut(
  rows: readonly Document[],
  parallel: readonly Document[],
  minWords: number,
): Promise<Scored[]> {
  const partOf = ({ source }: Document): number => LEFT_OUT.findIndex((sources) => sources.test(source));
  const shapes = shuffle(rows.filter(isComparable), seededRandom(1));
  const scored: Scored[] = [];
  for (const [part, test] of groupBy(
    rows.filter(({ isExtra }) => !isExtra),
    partOf,
  )) {
    const training = rows.filter((row) => row.source === 'model-written' || partOf(row) !== part);
    const languages = [...new Set(test.map(({ lang }) => lang))];
    const model = await learnWithoutLayout(training, { ...OPTIONS, folds: 1, parallel }, languages);
    const matched = test.map((row, index) =>
      row.label === 'other' ? { ...row, text: shapedLike(row.text, shapes[index % shapes.length].text) } : row,
    );
    model.description.features.minWords = minWords;
    scored.push(...(await score(model, matched)));
  }
  return scored;
}

export const run: Script = async (data) => {
  const random = seededRandom(1);
  const { kept: rest, held: aside } = holdBack(genreRows(data), 1 / 7, random);
  const held = aside.filter(({ isExtra }) => !isExtra);
  const corePages = readCorpus(data, 'genre/core', /\.test\./);
  const kept = withoutEvaluationTexts(rest, isEvaluationText(textsOf([...held, ...corePages])));
  const training = [
    ...kept.filter((row) => !isComparable(row)),
    ...sampleEach(kept.filter(isComparable), ({ lang, source }) => lang + source, MOST_OF_A_KIND, random),
  ].map((row) => ({ weight: weightOf(row), ...row }));
  const parallel = ntrexArticles(data, 'train');
  const draft = await learnWithoutLayout(training, { ...OPTIONS, parallel }, languagesIn('genre'));

  const shapes = new Map<string, Scored[]>();
  for (const [name, reshape] of Object.entries(RESHAPES)) {
    shapes.set(
      name,
      await score(
        draft,
        held.map((row) => ({ ...row, text: reshape(row.text) })),
      ),
    );
  }
  const heldBack = shapes.get('As written') as Scored[];
  const core = await score(draft, relabel(corePages, genreOfCore, 0));
  const leftOut = await leaveSourcesOut(training, parallel, draft.description.features.minWords as number);
  // The word space has learnt from NTREX, so that source cannot be left out of it.
  const unseen = leftOut.filter(({ lang, source }) => COMPARED.includes(lang) && source !== 'ntrex');
  const isCreative = ({ id, labels = [] }: Document): boolean =>
    /\b(re|rv|LY)\b/.test(labels.join(' ')) || id.includes('Fict');

  const enough = metricsByLanguage('held back', heldBack).filter(({ rows }) => rows >= LEAST_MEASURED);
  const others = leftOut.filter(({ lang }) => !enough.some(({ language }) => language === lang));
  const measured = [...enough, ...metricsByLanguage('source left out', others)];
  const coverage = await coverageOf(draft, measured, {
    'News that is `news`': ntrexArticles(data, 'test'),
    'Reviews and comments that are `other`': longReviews(data, 'other'),
  });
  draft.description.metrics = [...measured, ...metricsByLanguage('CORE test', core)];
  draft.description.sources = sourcesOf(training, draft);
  const reports = core.filter(({ labels }) => labels?.includes('ne'));
  const card = `
## Held-back groups

${accuracyTable('Documents', byKind(heldBack))}

${accuracyTable('The same documents', shapes)}

## Web pages

CORE's test files in fi, fr, sv and tr. The model learnt from their train and dev files.

${accuracyTable('Pages', [
  ['News reports (`ne`) that stay news', reports],
  ['… in fr and sv', reports.filter(({ lang }) => COMPARED.includes(lang))],
  ...[...groupBy(core, ({ label }) => `Label: ${label}`)].sort(),
])}

## Whole sources left out

The recipe trains three more models, each without a third of the sources, and scores those. Each \`other\` document is
first cut and broken into paragraphs like a random news, speech or legal one. This is the better guide to your text,
though a little high: the settings were chosen with these parts in view. It counts ${COMPARED.join(', ')}, and only the
sources that the word space has not seen either, which is all but NTREX.

${accuracyTable('Documents', [...byKind(unseen), ['Recipes, reviews and fiction from the web', unseen.filter(isCreative)], ['Not counted: NTREX', leftOut.filter(({ source }) => source === 'ntrex')], ['Not counted: web pages in other languages', leftOut.filter(({ lang }) => !COMPARED.includes(lang))]])}

${accuracyTable('Source and label', [...groupBy(unseen, ({ source, label }) => `${source}: ${label}`)].sort())}

${coverage.sections}

${lengthSection(draft)}

Rebuild it with \`npm run rebuild -- genre --data DIR\`.
`;
  writeBundle(join(PACKAGE_ROOT, 'models', 'genre'), await onlyIn(draft, coverage.languages), { card });
};
