import type { Review } from '../../../models/recipes/aspects/corpus.ts';
import type { Aspect } from '../../../shared/base/result.ts';
import { placesOf } from '../../../trainer/aspects/sentences.ts';

/** A review, and the aspects that were found in it. */
export type Found = [review: Review, aspects: Aspect[]];

/** Whether it overlaps the term, and neither is over twice as long as the other. */
export const isAbout = (text: string, term: string, { start, end }: Aspect): boolean =>
  placesOf(text, term).some(
    ([from, to]) => from < end && start < to && end - start <= 2 * (to - from) && to - from <= 2 * (end - start),
  );

/** The corpus gives terms without places, so a term with the same label counts once in a text. */
const distinct = <Item extends { label: string }>(items: readonly Item[], termOf: (item: Item) => string): Item[] => [
  ...new Map(items.map((item) => [`${item.label} ${termOf(item).toLowerCase()}`, item])).values(),
];

const termsOf = ({ aspects }: Review): { term: string; label: string }[] =>
  distinct(
    aspects.flatMap(({ term, label }) => (term ? { term, label } : [])),
    ({ term }) => term,
  );

/** Of terms with the right label. Each annotated term is matched at most once. */
export function termScores(found: readonly Found[]): { precision: number; recall: number; f1: number } {
  let [right, given, wanted] = [0, 0, 0];
  for (const [review, aspects] of found) {
    const left = termsOf(review);
    wanted += left.length;
    for (const aspect of distinct(aspects, ({ text }) => text)) {
      const at = left.findIndex(({ term, label }) => label === aspect.label && isAbout(review.text, term, aspect));
      given++;
      if (at >= 0) right += left.splice(at, 1).length;
    }
  }
  return { precision: right / given, recall: right / wanted, f1: (2 * right) / (given + wanted) };
}

/** In texts with a positive and a negative term: the share of those that was found, and of these on the right side. */
export function sideScores(found: readonly Found[]): { terms: number; found: number; right: number } {
  let [terms, matched, right] = [0, 0, 0];
  for (const [review, aspects] of found) {
    const sided = termsOf(review).filter(({ label }) => label !== 'neutral');
    if (new Set(sided.map(({ label }) => label)).size < 2) continue;
    for (const { term, label } of sided) {
      const aspect = aspects.find((each) => isAbout(review.text, term, each));
      terms++;
      if (!aspect) continue;
      matched++;
      if (aspect.score > 0 === (label === 'positive')) right++;
    }
  }
  return { terms, found: matched / terms, right: right / matched };
}
