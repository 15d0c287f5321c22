import { load } from '../../../library/node.ts';
import type { Metric } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import { type Draft, draftSource, openDraft } from '../../../trainer/bundle/draft.ts';
import { subsetOf } from '../../../trainer/bundle/subset.ts';
import { figuresOf } from '../../../trainer/evaluate/measure.ts';
import { accuracy } from '../../../trainer/evaluate/metrics.ts';
import { type Outcome, outcomeOf } from '../../../trainer/evaluate/outcome.ts';
import { count, markdownTable, percent } from '../../../trainer/format/markdown.ts';
import type { Options } from '../../../trainer/pipeline/options.ts';
import { type Trained, train } from '../../../trainer/pipeline/run/train.ts';
import { terminalProgress } from '../../../trainer/progress.ts';
import { accuracyByLength } from '../../../trainer/tasks/genre/openings.ts';
import type { GenreOptions } from '../../../trainer/tasks/genre/options.ts';
import { genre } from '../../../trainer/tasks/genre/task.ts';
import type { Document } from '../common/documents.ts';
import { withoutBreaks } from './reshape.ts';

export type Scored = Document & Outcome;

/** Most of the web corpora lost their paragraph breaks, so layout would tell the corpus: no row keeps any. */
export function learnWithoutLayout(
  rows: readonly Document[],
  options: Partial<Options & GenreOptions>,
  languages?: readonly string[],
): Promise<Trained> {
  const examples = rows.map((row) => ({ ...row, text: withoutBreaks(row.text.slice(0, 12_000)) }));
  return train(genre, { examples, unlabelled: [], languages, seed: 1, progress: terminalProgress }, options);
}

export const onlyIn = async (draft: Draft, languages: readonly string[]): Promise<Draft> =>
  subsetOf(await openDraft(draft), languages);

/** Classifies rows with the code that will serve the draft. */
export async function score(draft: Draft, rows: readonly Document[]): Promise<Scored[]> {
  const classifier = await load<'draft'>([draftSource(draft)], { detector: false });
  return rows.map((row) => ({
    ...row,
    ...outcomeOf(row.label, classifier.classify(row.text, { lang: row.lang }).draft),
  }));
}

export const metricsByLanguage = (set: string, rows: readonly Scored[]): Metric[] =>
  [...groupBy(rows, ({ lang }) => lang)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([language, own]) => ({ set, language, rows: own.length, figures: figuresOf(own) }));

export const accuracyTable = (title: string, parts: Iterable<[string, readonly Outcome[]]>): string =>
  markdownTable(
    [title, 'Rows', 'Accuracy, %'],
    [...parts].map(([name, rows]) => [name, count(rows.length), percent(accuracy(rows))]),
  );

export function lengthSection({ judged, description }: Trained): string {
  const byLength = accuracyByLength(judged);
  return `## Short texts

Documents that the trainer holds back for calibration, and not those above, cut to their first words. A text of fewer than ${description.features.minWords} words is \`too-short\`.

${markdownTable(
  ['Words', ...byLength.map(({ words }) => words), 'All'],
  [['Accuracy, %', ...byLength.map((figure) => percent(figure.accuracy)), percent(byLength[0].wholeAccuracy)]],
)}`;
}
