import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import { mean } from '../../trainer/arrays.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { count, markdownTable, percent } from '../../trainer/evaluate/markdown.ts';
import { confusionMatrix, labelFigures } from '../../trainer/evaluate/metrics.ts';
import { draftOf } from '../../trainer/tasks/genre/export.ts';
import { metricsOf } from '../../trainer/tasks/genre/validation.ts';
import { sourcesOf } from './documents/credits.ts';
import { registerRows } from './documents/register-rows.ts';
import { learnWithoutLayout, lengthSection, metricsByLanguage, type Scored, score } from './documents/scoring.ts';

const OPTIONS = { costs: [0.2], folds: 5, wordShare: 1, balance: 0, budget: 17_000, keptAccuracy: 0.67 };
/** A language is claimed only at this accuracy, measured on at least so many pages. */
const LEAST_ACCURACY = 0.6;
const LEAST_PAGES = 80;
const BENCHMARK = ['fi', 'fr', 'sv', 'tr'];

const isOrdinary = ({ truth }: { truth: string }): boolean => truth !== 'generated';

export const run: Script = async (data) => {
  const { training, test } = await registerRows(data);
  const model = await learnWithoutLayout(training, OPTIONS);
  const scored = await score(draftOf(model), test);

  // ewt and gcdt hold snippets and a handful of articles, so they are reported but decide nothing.
  const isPage = ({ source }: Scored): boolean => source !== 'ud-ewt' && source !== 'gcdt';
  const tested = metricsByLanguage('test pages', scored.filter(isPage).filter(isOrdinary));
  const validated = metricsOf(
    model.heldBack.filter(({ outcome }) => isOrdinary(outcome)),
    'five-fold cross-validation',
  );
  const measured = [
    ...tested,
    ...validated.filter(({ language }) => !tested.some((metric) => metric.language === language)),
  ];
  const claimed = measured.filter(({ rows, figures }) => figures.accuracy >= LEAST_ACCURACY && rows >= LEAST_PAGES);
  const refused = measured.filter((metric) => !claimed.includes(metric));
  for (const { language } of refused) model.languages.delete(language);

  const draft = draftOf(model);
  const snippets = scored.filter((row) => row.source === 'ud-ewt' && model.languages.has(row.lang));
  draft.description.metrics = [...claimed, ...metricsByLanguage('ewt test snippets', snippets)];
  draft.description.sources = sourcesOf(training);
  const benchmark = mean(
    tested.filter(({ language }) => BENCHMARK.includes(language)).map(({ figures }) => figures.accuracy),
  );
  const card = `
## CORE's test files

The scores above count pages with one label other than \`generated\`. Their mean over ${BENCHMARK.join(', ')} is
**${percent(benchmark)}%**. With the generated pages of those four files put back:

${markdownTable(
  ['Label', 'Pages', 'Recall, %', 'Precision, %'],
  labelFigures(confusionMatrix(scored.filter(({ lang }) => BENCHMARK.includes(lang)))).map((figures) => [
    figures.label,
    count(figures.rows),
    percent(figures.recall),
    percent(figures.precision),
  ]),
)}

## Languages that it does not claim

A language needs ${percent(LEAST_ACCURACY, 0)}% on ${LEAST_PAGES} or more pages. These, and any with no pages to measure on, get \`unsupported-language\`.

${markdownTable(
  ['Language', 'Pages', 'Accuracy, %'],
  refused.map(({ language, rows, figures }) => [language, count(rows), percent(figures.accuracy)]),
)}

${lengthSection(model)}

Rebuild it with \`npm run rebuild -- register --data DIR\`.
`;
  await writeBundle(join(PACKAGE_ROOT, 'models', 'register'), draft, card);
};
