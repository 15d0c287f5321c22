// Labels for unlabelled text, from which a language learns the words that the space lacks or misreads.

import { softmax } from '../../../shared/linear/softmax.ts';
import { groupBy, sum } from '../../arrays.ts';
import type { Sample } from '../../pipeline/samples.ts';
import { mixUnder } from '../../pipeline/self-training/label-mix.ts';

/** How far the guesses are moved toward the labelled rows' mix, and by how many log-odds at most. All the way would ruin a stream that has another. */
const EVENING = { share: 0.45, most: 0.5 };
/** Of the texts that get a label, the clearest are learned from. */
const TRUSTED = { share: 0.6, confidence: 0.4 };
const ROUNDS = 20;

/** The shift of each label's logit under which these texts would have the given mix. */
function shiftsToward(mix: Float64Array, logits: readonly Float64Array[]): Float64Array {
  const shifts = new Float64Array(mix.length);
  for (let round = 0; round < ROUNDS; round++) {
    const found = mixUnder(shifts, logits);
    for (let k = 0; k < mix.length; k++) shifts[k] += Math.log(mix[k] / found[k]);
  }
  return shifts;
}

/**
 * The samples' labels, with a guess for each clear unlabelled one. A text is judged by its carried copy if it has one.
 * A language that is read through the space alone tends to lean toward a few labels.
 */
export function guessed(
  samples: readonly Sample[],
  labels: number,
  logitsOf: (row: number) => Float64Array,
): Sample['labels'][] {
  const targets = samples.map((sample) => sample.labels);
  const counts = new Float64Array(labels).fill(1);
  for (const own of targets) if (own) counts[own[0]]++;
  const total = sum(counts);
  const mix = counts.map((count) => count / total);
  const bare = [...samples.keys()].filter((row) => !targets[row]);
  for (const rows of groupBy(bare, (row) => samples[row].lang).values()) {
    // A copy comes after its text.
    const texts = [...groupBy(rows, (row) => samples[row].row).values()];
    const logits = texts.map((views) => logitsOf(views.at(-1) as number));
    const shifts = shiftsToward(mix, logits).map((shift) =>
      Math.max(-EVENING.most, Math.min(EVENING.most, EVENING.share * shift)),
    );
    const guesses = logits.map((own, at) => {
      const probabilities = own.map((logit, k) => logit + shifts[k]);
      const label = softmax(probabilities);
      return { row: texts[at][0], label, confidence: probabilities[label] };
    });
    for (const [label, own] of groupBy(guesses, (guess) => guess.label)) {
      own.sort((a, b) => b.confidence - a.confidence);
      for (const { row, confidence } of own.slice(0, Math.ceil(TRUSTED.share * own.length)))
        if (confidence > TRUSTED.confidence) targets[row] = [label];
    }
  }
  return targets;
}
