import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import type { Metric } from '../../shared/bundle/manifest.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { figuresOf } from '../../trainer/evaluate/measure.ts';
import { confusionMatrix, labelFigures } from '../../trainer/evaluate/metrics.ts';
import { count, markdownTable, percent } from '../../trainer/format/markdown.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { outcomeOf } from '../../trainer/pipeline/scores.ts';
import type { Trained } from '../../trainer/pipeline/train.ts';
import { hasWords } from '../../trainer/tasks/genre/openings.ts';
import { sourcesOf } from './documents/credits.ts';
import { registerRows } from './documents/register-rows.ts';
import {
  learnWithoutLayout,
  lengthSection,
  metricsByLanguage,
  onlyIn,
  type Scored,
  score,
} from './documents/scoring.ts';

const OPTIONS = { costs: [0.2], folds: 5, sparseShare: 1, balance: 0, budget: 17_000, keptAccuracy: 0.65 };
const BENCHMARK = ['fi', 'fr', 'sv', 'tr'];

const isOrdinary = ({ truth }: { truth: string }): boolean => truth !== 'generated';

function crossValidated({ judged, description: { labels, features } }: Trained): Metric[] {
  const finish = { settings: features, abstainsOn: (text: string) => !hasWords(text, features.minWords as number) };
  const pages = judged.filter(({ sample }) => sample.kind === 'written');
  return [...groupBy(pages, ({ sample }) => sample.lang)].map(([language, own]) => {
    const outcomes = own.map((page) => outcomeOf(page, labels, finish)).filter(isOrdinary);
    return { set: 'five-fold cross-validation', language, rows: outcomes.length, figures: figuresOf(outcomes) };
  });
}

export const run: Script = async (data) => {
  const { training, test } = await registerRows(data);
  const model = await learnWithoutLayout(training, OPTIONS);
  const scored = await score(model, test);

  // ewt and gcdt hold snippets and a handful of articles, which say little about web pages.
  const isPage = ({ source }: Scored): boolean => source !== 'ud-ewt' && source !== 'gcdt';
  const tested = metricsByLanguage('test pages', scored.filter(isPage).filter(isOrdinary));
  const measured = [
    ...tested,
    ...crossValidated(model).filter(({ language }) => !tested.some((metric) => metric.language === language)),
  ];
  const languages = languagesIn('register');
  const refused = measured.filter(({ language }) => !languages.includes(language));
  const translated = languages.filter((language) => !measured.some((metric) => metric.language === language));

  const draft = await onlyIn(model, languages);
  const snippets = scored.filter((row) => row.source === 'ud-ewt' && draft.description.languages.includes(row.lang));
  draft.description.metrics = [
    ...measured.filter(({ language }) => languages.includes(language)),
    ...metricsByLanguage('ewt test snippets', snippets),
  ];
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

## Languages that are not measured

There are no labelled pages in ${translated.join(' or ')}. The model learnt those languages from translations, so their accuracy on
real pages is unknown.

## Languages that it does not claim

These score too low, and get \`unsupported-language\`. A figure on a hundred pages has a sampling error of five points.

${markdownTable(
  ['Language', 'Pages', 'Accuracy, %'],
  refused.map(({ language, rows, figures }) => [language, count(rows), percent(figures.accuracy)]),
)}

${lengthSection(model)}

Rebuild it with \`npm run rebuild -- register --data DIR\`.
`;
  writeBundle(join(PACKAGE_ROOT, 'models', 'register'), draft, { card });
};
