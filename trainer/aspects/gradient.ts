import { ASPECT_LABELS } from '../../shared/aspects/format.ts';
import {
  BACKWARD,
  BACKWARD_GATE,
  CHANNELS,
  FIRST_LABEL,
  fromLeft,
  fromRight,
  IN_TERM,
  ONWARD,
  ONWARD_GATE,
  OUTPUTS,
  outputAt,
  readSentence,
  SELF,
  squashGates,
  states,
  TO_NEXT,
  TO_PREVIOUS,
  WIDTH,
} from '../../shared/aspects/network.ts';
import { MOST_WORDS } from '../../shared/aspects/words.ts';
import { sigmoid, softmax } from '../../shared/linear/softmax.ts';

/** What each word of a sentence should be given. */
export interface Targets {
  /** 1 in a term. */
  inTerm: Uint8Array;
  /** How much it counts whether the words are in terms. */
  termWeight: number;
  labels: Uint8Array;
  /** How much each word's label counts. */
  weights: Float32Array;
}

const PLACES = Int32Array.from({ length: MOST_WORDS }, (_, word) => word * WIDTH);
const ofStates = new Float32Array(MOST_WORDS * CHANNELS);
const shares = new Float64Array(ASPECT_LABELS.length);

function addError(head: Float32Array, ofHead: Float32Array, word: number, output: number, error: number): void {
  ofHead[OUTPUTS * CHANNELS + output] += error;
  for (let c = 0, at = word * CHANNELS; c < CHANNELS; c++, at++) {
    ofHead[output * CHANNELS + c] += error * states[at];
    ofStates[at] += error * head[output * CHANNELS + c] * Math.sign(states[at]);
  }
}

/** The slope of `squashGates`, from its result. */
const slopeAt = (gate: number): number => 0.5 * (1 - Math.abs(2 * gate - 1)) ** 2;

/** Takes the states' errors back against one direction of reading: `step` is 1 for the onward one, and -1 otherwise. */
function carryBack(vectors: Float32Array, ofVectors: Float32Array, count: number, step: number): void {
  const [near, sent, gate] = step > 0 ? [TO_NEXT, ONWARD, ONWARD_GATE] : [TO_PREVIOUS, BACKWARD, BACKWARD_GATE];
  const reached = step > 0 ? fromLeft : fromRight;
  for (let c = 0; c < CHANNELS; c++) {
    let ofCarried = 0;
    let ofNear = 0;
    for (let word = step > 0 ? count - 1 : 0; word >= 0 && word < count; word -= step) {
      const own = word * WIDTH + c;
      const at = word * CHANNELS + c;
      ofVectors[own + near] = ofNear;
      ofVectors[own + sent] = ofCarried;
      ofVectors[own + gate] = ofCarried * reached[at] * slopeAt(vectors[own + gate]);
      ofNear = ofVectors[own + SELF] = ofStates[at];
      ofCarried = ofCarried * vectors[own + gate] + ofNear;
    }
  }
}

/**
 * Returns one sentence's loss, Σ −termWeight × log p(in a term or not) − weight × log p(label) over its words. Writes
 * its gradient by the summed `vectors`, [words, WIDTH], which it overwrites, and adds that by the head to `ofHead`.
 */
export function sentenceGradient(
  { inTerm, termWeight, labels, weights }: Targets,
  vectors: Float32Array,
  head: Float32Array,
  ofVectors: Float32Array,
  ofHead: Float32Array,
): number {
  const count = inTerm.length;
  let loss = 0;
  for (let word = 0; word < count; word++) squashGates(vectors, word * WIDTH);
  readSentence(vectors, PLACES, count);
  ofStates.fill(0, 0, count * CHANNELS);
  for (let word = 0; word < count; word++) {
    const error = sigmoid(outputAt(head, word, IN_TERM)) - inTerm[word];
    loss -= termWeight * Math.log(1 - Math.abs(error));
    addError(head, ofHead, word, IN_TERM, termWeight * error);
    if (weights[word] === 0) continue;
    for (let k = 0; k < shares.length; k++) shares[k] = outputAt(head, word, FIRST_LABEL + k);
    softmax(shares);
    loss -= weights[word] * Math.log(shares[labels[word]]);
    for (let k = 0; k < shares.length; k++)
      addError(head, ofHead, word, FIRST_LABEL + k, weights[word] * (shares[k] - Number(k === labels[word])));
  }
  carryBack(vectors, ofVectors, count, 1);
  carryBack(vectors, ofVectors, count, -1);
  return loss;
}
