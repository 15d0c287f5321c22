import type { Review } from '../../../models/recipes/aspects/corpus.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import { count, markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { classifierWith, findIn } from './find.ts';
import { type Found, sideScores, termScores } from './scores.ts';

function rowOf([name, found]: [string, readonly Found[]]): string[] {
  const { precision, recall, f1 } = termScores(found);
  const sides = sideScores(found);
  const mixed = [count(sides.terms), percent(sides.found), percent(sides.right)];
  return [name, ...[precision, recall, f1].map((figure) => percent(figure)), ...mixed];
}

export async function termsSection(reviews: readonly Review[]): Promise<string> {
  const found = await findIn(reviews, await classifierWith());
  const byLanguage = groupBy(found, ([{ lang }]) => lang);
  const head = ['Precision, %', 'Recall, %', 'F1, %', 'Terms in mixed texts', 'Found, %', 'Right side, %'];
  const all: [string, Found[]] = [`All ${byLanguage.size}`, found];
  return `## Terms and their labels

A term is right if it overlaps an annotated one, neither is over twice as long as the other, and their labels agree. Implied terms
do not count, and a term that a text repeats with one label counts once.

A mixed text has both a positive and a negative term. "Found" is the share of those terms that were found, with any label. "Right
side" is the share of the found ones whose \`score\` has the right sign. Giving each the text's own label would get about half.

${markdownTable(['Language', ...head], [all, ...byLanguage].map(rowOf))}

${markdownTable(['Domain', ...head], [...groupBy(found, ([{ domain }]) => domain)].map(rowOf))}`;
}
