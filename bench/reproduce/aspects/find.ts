import { locate } from '../../../library/locate.ts';
import type { Review } from '../../../models/recipes/aspects/corpus.ts';
import type { TopicList } from '../../../shared/base/result.ts';
import { ASPECTS } from '../../../shared/bundle/names.ts';
import type { Classifier } from '../../../shared/classifier.ts';
import { loadWith } from '../../../shared/loader.ts';
import { type Draft, draftSource } from '../../../trainer/bundle/draft.ts';
import type { Found } from './scores.ts';

/** The shipped sentiment model, with the shipped aspect model or with another. */
export const classifierWith = (draft?: Draft): Promise<Classifier> =>
  loadWith((name) => (draft && name === ASPECTS ? draftSource(draft, ASPECTS) : locate(name)), ['sentiment'], {
    lazy: true,
  });

/** Each review's language is given. */
export async function findIn(reviews: readonly Review[], classifier: Classifier, topics?: TopicList): Promise<Found[]> {
  const found: Found[] = [];
  for (const review of reviews) {
    const [{ sentiment }] = await classifier.classifyAll([review.text], { lang: review.lang, aspects: true, topics });
    found.push([review, sentiment.aspects ?? []]);
  }
  return found;
}
