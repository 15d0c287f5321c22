import { increase } from '../../shared/base/increase.ts';
import { dot } from '../maths/vectors.ts';
import type { Matrix } from '../space/matrix.ts';
import type { Annotated } from './sentences.ts';

/** "Rooms" is this like "room", and "news" is not this like "new". */
const SAME_THING = 0.6;
/** A name that ends a thousand terms counts about twice. */
const BY_USE = 0.15;

/** The concepts' words, with each plural under its singular. */
function singularsOf(words: readonly string[], vectors: Matrix): string[] {
  const places = new Map(words.map((word, at) => [word, at]));
  const { values, width } = vectors.directions();
  return words.map((word, at) => {
    const isSingular = (stem: string): boolean =>
      stem !== word && dot(values, at * width, values, (places.get(stem) as number) * width, width) > SAME_THING;
    const stems = [word.replace(/s$/, ''), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
    return stems.filter((stem) => places.has(stem)).find(isSingular) ?? word;
  });
}

/** A name for each concept, and how far to prefer it. Of "staff" and "personal", reviews are about the first. */
export function namesOf(
  words: readonly string[],
  vectors: Matrix,
  texts: readonly Annotated[],
): { names: string[]; preferences: Float32Array } {
  const uses = new Map<string, number>();
  for (const { aspects } of texts.filter(({ lang }) => lang === 'en'))
    for (const { term } of aspects) increase(uses, term?.toLowerCase().split(' ').at(-1) ?? '');
  const names = singularsOf(words, vectors);
  const usesOf = (name: string): number => (uses.get(name) ?? 0) + (uses.get(`${name}s`) ?? 0);
  return { names, preferences: Float32Array.from(names, (name) => 1 + BY_USE * Math.log1p(usesOf(name))) };
}
