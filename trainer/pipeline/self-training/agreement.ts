// Tells without labels whether a model reads some texts better than another does. The two halves of a text share its
// label and little else, so what a model finds in one half bears out the other only as far as it finds the label.
import { mean, sum } from '../../arrays.ts';
import type { Sample } from '../samples.ts';
import type { Linear, Reader } from '../task.ts';

/** How many standard errors a difference needs to be believed. */
export const SIGNIFICANT = 2;
/** A smaller rise in agreement is not worth a changed model, however sure it is. */
const LEAST_GAIN = 0.03;

/** A model's logits for the first halves of some texts, and for the second. */
export type Halves = [Float64Array[], Float64Array[]];

/** Cuts a text near its middle, at a space if there is one close by. */
export function halvesOf(text: string): [string, string] {
  const characters = [...text];
  const middle = characters.length >> 1;
  const space = characters.slice(middle, middle + 12).findIndex((character) => /\s/.test(character));
  const cut = middle + Math.max(space, 0);
  return [characters.slice(0, cut).join(''), characters.slice(cut).join('')];
}

/** `modelOf` gives the model that is to read each of the samples. */
export function readHalves(reader: Reader, samples: readonly Sample[], modelOf: (at: number) => Linear): Halves {
  const logitsOf = (sample: Sample, { bias, head, weightsOf }: Linear): Float64Array => {
    const features = reader.read(sample);
    const dense = Array.from(reader.dense(features));
    const logits = Float64Array.from(bias, (own, k) => own + sum(dense.map((x, d) => x * head[d * bias.length + k])));
    for (let at = 0; at < features.count; at++) {
      const weights = weightsOf(features.ids[at]);
      for (let k = 0; k < logits.length; k++) logits[k] += features.values[at] * weights[k];
    }
    return logits;
  };
  const halves = samples.map(({ text }) => halvesOf(text));
  const read = (half: number): Float64Array[] =>
    samples.map((sample, at) => logitsOf({ ...sample, text: halves[at][half] }, modelOf(at)));
  return [read(0), read(1)];
}

const product = (a: Float64Array, b: Float64Array): number => sum(a.map((value, k) => value * b[k]));

/** Takes away a model's lean and its confidence, neither of which says how well it reads. */
function standardised(logits: readonly Float64Array[]): Float64Array[] {
  const centre = logits[0].map((_, k) => mean(logits.map((own) => own[k])));
  const centred = logits.map((own) => {
    const level = (sum(own) - sum(centre)) / own.length;
    return own.map((logit, k) => logit - centre[k] - level);
  });
  const spread = Math.sqrt(mean(centred.map((own) => product(own, own)))) || 1;
  return centred.map((own) => own.map((logit) => logit / spread));
}

/** The correlation, and each text's pull on it, from which its standard error follows. */
function correlation(first: readonly Float64Array[], second: readonly Float64Array[]): { r: number; pulls: number[] } {
  const [a, b] = [standardised(first), standardised(second)];
  const r = mean(a.map((own, at) => product(own, b[at])));
  return { r, pulls: a.map((own, at) => product(own, b[at]) - (r * (product(own, own) + product(b[at], b[at]))) / 2) };
}

/**
 * Whether the student agrees with itself across the halves clearly more than the teacher does, and with the teacher
 * no less. A student that had learned to tell topics apart would pass the first test only.
 */
export function readsBetter(student: Halves, teacher: Halves): boolean {
  const [own, before] = [correlation(...student), correlation(...teacher)];
  const error = Math.sqrt(mean(own.pulls.map((pull, at) => (pull - before.pulls[at]) ** 2)) / own.pulls.length);
  const across = (correlation(student[0], teacher[1]).r + correlation(teacher[0], student[1]).r) / 2;
  return own.r - before.r > Math.max(LEAST_GAIN, SIGNIFICANT * error) && across >= before.r;
}
