import { openSpace, type Review, trainingReviews } from '../../../models/recipes/aspects/corpus.ts';
import { taggedWords } from '../../../models/recipes/aspects/tagged.ts';
import { groupBy, mean } from '../../../trainer/arrays.ts';
import { trainAspects } from '../../../trainer/aspects/train.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import { classifierWith, findIn } from './find.ts';
import { termScores } from './scores.ts';

/** The domains need seven models, so each learns from a sample. */
const SAMPLE = 50_000;
const LANGUAGE_FOLDS = 3;

/** Trains a model without each fold of a field's values, and scores it on each of them. */
async function leftOut(
  data: string,
  reviews: readonly Review[],
  field: 'domain' | 'lang',
  folds: string[][],
): Promise<string> {
  const training = shuffle(trainingReviews(data), seededRandom(1));
  const tagged = taggedWords(data);
  const scores = new Map<string, number>();
  for (const fold of folds) {
    const isOut = (review: Review): boolean => fold.includes(review[field]);
    const draft = await trainAspects(
      training.filter((review) => !isOut(review)).slice(0, field === 'domain' ? SAMPLE : undefined),
      tagged,
      await openSpace(),
      1,
    );
    const found = await findIn(reviews.filter(isOut), await classifierWith(draft));
    for (const [value, own] of groupBy(found, ([review]) => review[field])) scores.set(value, termScores(own).f1);
  }
  const rows: [string, number][] = [['Mean', mean([...scores.values()])], ...[...scores].sort()];
  return markdownTable(
    ['Left out', 'F1, %'],
    rows.map(([name, f1]) => [name, percent(f1)]),
  );
}

export async function domainsSection(reviews: readonly Review[], data: string): Promise<string> {
  const folds = [...new Set(reviews.map(({ domain }) => domain))].map((domain) => [domain]);
  return `## A domain left out

Each model learned from ${SAMPLE.toLocaleString('en')} texts of the other domains, and is scored in all the languages. The sentiment model
that helps with the labels is the shipped one, which has seen every domain. The parts of speech come from other corpora, which include
reviews of electronics and restaurants. \`sight\` is comments on mathematics lectures.

${await leftOut(data, reviews, 'domain', folds)}`;
}

export async function languagesSection(reviews: readonly Review[], data: string): Promise<string> {
  const languages = [...new Set(reviews.map(({ lang }) => lang))].filter((lang) => lang !== 'en');
  const folds = [...groupBy(languages, (lang) => languages.indexOf(lang) % LANGUAGE_FOLDS).values()];
  return `## A language left out

Each model learned in one pass, without a third of the translated languages. This is the only guide to the languages
that the corpus lacks. The sentiment model is the shipped one, which has seen these languages' sentences with their overall labels, which
flatters these figures.

${await leftOut(data, reviews, 'lang', folds)}`;
}
