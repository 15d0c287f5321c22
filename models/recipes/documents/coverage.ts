// Which languages a document model claims, and what is known of it in each.
import type { Metric } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import type { Draft } from '../../../trainer/bundle/draft.ts';
import { accuracy } from '../../../trainer/evaluate/metrics.ts';
import { count, markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { LEAST_MEASURED } from '../../../trainer/pipeline/run/scores.ts';
import { type Document, readCorpus, relabel, sampleEach } from '../common/documents.ts';
import { type Scored, score } from './scoring.ts';

/** A language that is less accurate than this stays out. */
const LEAST_ACCURACY = 0.6;
/** Reviews and comments in the languages that have no labelled documents. No document model learns from these. */
const REVIEWS = `aivivn arabic-reviews bol-books cinexio donesi filmweb greek-mixed hebrew-facebook pauza
  romanian-reviews rozetka slovak-service steam wisesight`.split(/\s+/);
const SHORTEST_REVIEW = 400;
const MOST_REVIEWS = 200;

export function longReviews(data: string, label: string): Document[] {
  const all = REVIEWS.flatMap((corpus) => readCorpus(data, `sentiment/${corpus}`, /\.train\./));
  const long = relabel(all, () => label, SHORTEST_REVIEW);
  return sampleEach(long, ({ lang }) => lang, MOST_REVIEWS, seededRandom(1));
}

/**
 * `metrics` has one figure for each measured language. Each of the `checks` is texts of one label, which cannot measure
 * a model but show whether it fails outright. Returns the languages to claim, and the card's sections about the others.
 */
export async function coverageOf(
  model: Draft,
  metrics: readonly Metric[],
  checks: Record<string, readonly Document[]>,
): Promise<{ languages: string[]; sections: string }> {
  const all = model.description.languages;
  const unmeasured = all.filter((each) => !metrics.some(({ language }) => language === each));
  const results: Map<string, Scored[]>[] = [];
  for (const rows of Object.values(checks)) {
    const wanted = rows.filter(({ lang }) => unmeasured.includes(lang));
    results.push(groupBy(await score(model, wanted), ({ lang }) => lang));
  }
  const checked = unmeasured.map((language) => ({
    language,
    figures: results.map((result) => {
      const own = result.get(language) ?? [];
      return own.length >= LEAST_MEASURED ? accuracy(own) : undefined;
    }),
  }));
  const low = metrics.filter(({ figures }) => figures.accuracy < LEAST_ACCURACY);
  const refused = low.map(({ language }) => language);

  const notMeasured = `## Languages that are not measured

There are no labelled documents in ${unmeasured.length} languages, so the model's accuracy in them is unknown. It reads them through the word
space. These checks show only that it does not fail outright. The news is NTREX's test articles, which neither the model nor
the space has seen, though the space learnt from its other articles.

${markdownTable(
  ['Language', ...Object.keys(checks).map((name) => `${name}, %`)],
  checked.map(({ language, figures }) => [
    language,
    ...figures.map((each) => (each === undefined ? '–' : percent(each))),
  ]),
)}`;
  const notClaimed = `## Languages that it does not claim

These measure under ${100 * LEAST_ACCURACY}%, and get \`unsupported-language\`. A figure on a hundred pages has a sampling error of five points.

${markdownTable(
  ['Language', 'Rows', 'Accuracy, %'],
  low.map(({ language, rows, figures }) => [language, count(rows), percent(figures.accuracy)]),
)}`;
  return {
    languages: all.filter((language) => !refused.includes(language)),
    sections: low.length > 0 ? `${notMeasured}\n\n${notClaimed}` : notMeasured,
  };
}
