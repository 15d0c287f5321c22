import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import type { Metric } from '../../shared/bundle/manifest.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import type { Draft } from '../../trainer/bundle/draft.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { setFigures } from '../../trainer/evaluate/label-sets.ts';
import { figuresOf } from '../../trainer/evaluate/measure.ts';
import { confusionMatrix, labelFigures, macroF1 } from '../../trainer/evaluate/metrics.ts';
import { count, markdownTable, percent } from '../../trainer/format/markdown.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { outcomeOf } from '../../trainer/pipeline/run/scores.ts';
import type { Trained } from '../../trainer/pipeline/run/train.ts';
import { hasWords } from '../../trainer/tasks/genre/openings.ts';
import { type Document, readCorpus, relabel } from './common/documents.ts';
import { coverageOf, longReviews } from './documents/coverage.ts';
import { sourcesOf } from './documents/credits.ts';
import { ntrexArticles } from './documents/ntrex.ts';
import { type RegisterRows, registerRows, registersOf } from './documents/register-rows.ts';
import {
  learnWithoutLayout,
  lengthSection,
  metricsByLanguage,
  onlyIn,
  type Scored,
  score,
} from './documents/scoring.ts';

const OPTIONS = {
  ...{ costs: [0.09], folds: 5, vectors: 1, words: 0.8, denseWeight: 0.5, sparseShare: undefined },
  ...{ balance: 0.3, calibrationBalance: 0.1, calibratesByWeight: true },
  ...{ budget: 20_000, step: 1 / 4, keptAccuracy: 0.65 },
};
const BENCHMARK = ['fi', 'fr', 'sv', 'tr'];
/** CORE's languages, in the groups that are left out together. */
const LEFT_OUT = ['fi es ar hi', 'fr id ur no', 'sv ca fa zh', 'tr pt ja'].map((group) => group.split(' '));
/** A page's further registers are those that score this much. */
const FURTHER = 0.3;

const isOrdinary = ({ truth }: { truth: string }): boolean => truth !== 'generated';
const isCore = ({ source }: Document): boolean => source === 'multilingual-core';
const meanOf = (metrics: readonly Metric[], figure: string, languages?: readonly string[]): string =>
  percent(
    mean(metrics.flatMap(({ language, figures }) => ((languages?.includes(language) ?? true) ? figures[figure] : []))),
  );

function crossValidated({ judged, description: { labels, features } }: Trained, rows: readonly Document[]): Metric[] {
  const finish = { settings: features, abstainsOn: (text: string) => !hasWords(text, features.minWords as number) };
  const pages = judged.filter(({ sample }) => sample.kind === 'written' && isCore(rows[sample.row]));
  return [...groupBy(pages, ({ sample }) => sample.lang)].map(([language, own]) => {
    const outcomes = own.map((page) => outcomeOf(page, labels, finish)).filter(isOrdinary);
    return { set: 'five-fold cross-validation', language, rows: outcomes.length, figures: figuresOf(outcomes) };
  });
}

/** Scores each of CORE's languages with a model that had none of its pages: its test file, or else all that it has. */
async function leaveLanguagesOut({ training, test }: RegisterRows): Promise<Metric[]> {
  const pages = [...test, ...training.filter(({ lang }) => !BENCHMARK.includes(lang))].filter(isCore);
  const scored: Scored[] = [];
  for (const group of LEFT_OUT) {
    const isLeftOut = ({ lang }: Document): boolean => group.includes(lang);
    const others = training.filter((row) => !isLeftOut(row));
    const model = await learnWithoutLayout(others, { ...OPTIONS, folds: 1, budget: Infinity }, group);
    scored.push(...(await score(model, pages.filter(isLeftOut))));
  }
  return metricsByLanguage('left out', scored.filter(isOrdinary));
}

/** CORE's own measure, on all of its test pages with all of their main registers. */
async function multiLabelSection(model: Draft, data: string): Promise<string> {
  const pages = await score(model, readCorpus(data, 'genre/core', /\.test\./));
  const rows = [...groupBy(pages, ({ lang }) => lang)].map(([language, own]) => {
    const sets = own.map((page) => {
      const { predicted, scores = {} } = page;
      const given = Object.keys(scores).filter((label) => label === predicted || scores[label] >= FURTHER);
      return { truth: registersOf(page), predicted: given };
    });
    return { language, pages: own.length, figure: setFigures(sets).microF1 };
  });
  return `CORE's own measure is multi-label micro F1 on all pages, the mixed ones too. Here a page gets its best register and any other
that scores ${FURTHER}. Henriksson et al. (2024) publish 79 for a fine-tuned XLM-R, which learns from far more of CORE than the
files here hold. Their figure also counts English and the 16 subregisters, which this model lacks.

${markdownTable(
  ['Language', 'Pages', 'Micro F1 on the nine main registers, %'],
  [
    ...rows.map(({ language, pages, figure }) => [language, count(pages), percent(figure)]),
    ['Mean', '', percent(mean(rows.map(({ figure }) => figure)))],
  ],
)}`;
}

export const run: Script = async (data) => {
  const { training, test } = registerRows(data);
  const model = await learnWithoutLayout(training, OPTIONS, languagesIn('register'));
  const scored = await score(model, test);

  // ewt and gcdt hold snippets and a handful of articles, which say little about web pages.
  const isPage = ({ source }: Scored): boolean => source !== 'ud-ewt' && source !== 'gcdt';
  const tested = metricsByLanguage('test pages', scored.filter(isPage).filter(isOrdinary));
  const measured = [
    ...tested,
    ...crossValidated(model, training).filter(({ language }) => !BENCHMARK.includes(language)),
  ];
  const coverage = await coverageOf(model, measured, {
    'News that is `narrative`': relabel(ntrexArticles(data, 'test'), () => 'narrative'),
    'Reviews and comments that are `opinion`': longReviews(data, 'opinion'),
  });
  const snippets = scored.filter(({ source }) => source === 'ud-ewt');
  model.description.metrics = [...measured, ...metricsByLanguage('ewt test snippets', snippets)];
  model.description.sources = sourcesOf(training, model);

  const core = scored.filter(isCore);
  const multiLabel = await multiLabelSection(model, data);
  const leftOut = await leaveLanguagesOut({ training, test });
  const card = `
## CORE's test files

The scores above count pages with one label other than \`generated\`. Over ${BENCHMARK.join(', ')} their mean accuracy is
**${meanOf(tested, 'accuracy', BENCHMARK)}%** and their mean macro F1 is **${meanOf(tested, 'macroF1', BENCHMARK)}%**. With the generated pages put back and the four files pooled, macro F1 is
${percent(macroF1(core))}%:

${markdownTable(
  ['Label', 'Pages', 'Recall, %', 'Precision, %', 'F1, %'],
  labelFigures(confusionMatrix(core)).map(({ label, rows, recall, precision, f1 }) => [
    label,
    count(rows),
    ...[recall, precision, f1].map((figure) => percent(figure)),
  ]),
)}

${multiLabel}

## A language left out of training

The recipe trains ${LEFT_OUT.length} more models, unpruned and each without three or four of CORE's languages, and scores those. This is the best guide to
the languages that are not measured. Mean accuracy is **${meanOf(leftOut, 'accuracy')}%** over all ${leftOut.length}, and **${meanOf(leftOut, 'accuracy', BENCHMARK)}%** on the four test files. The other
languages are scored on all their pages, and those of ar, hi and ur are mostly news, which is easy.

${markdownTable(
  ['Language', ...leftOut.map(({ language }) => language)],
  [['Accuracy, %', ...leftOut.map(({ figures }) => percent(figures.accuracy))]],
)}

${coverage.sections}

${lengthSection(model)}

Rebuild it with \`npm run rebuild -- register --data DIR\`.
`;
  writeBundle(join(PACKAGE_ROOT, 'models', 'register'), await onlyIn(model, coverage.languages), { card });
};
