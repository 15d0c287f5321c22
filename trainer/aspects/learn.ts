import { CHANNELS, IN_TERM, OUTPUTS, WIDTH } from '../../shared/aspects/network.ts';
import { MOST_WORDS, SHAPES } from '../../shared/aspects/words.ts';
import { type Random, shuffle } from '../maths/random.ts';
import { addScaled } from '../maths/vectors.ts';
import type { Matrix } from '../space/matrix.ts';
import { Adam } from './adam.ts';
import { sentenceGradient } from './gradient.ts';
import { projectorOf } from './projector.ts';
import type { Sentence } from './sentences.ts';
import { swapperOf, type WordPlace } from './swaps.ts';

const BATCH = 128;
/** The projection moves once in this many steps, since its products cost more than a step. */
const STEPS_A_FOLD = 8;
const RATE = 0.025;
/** The rows' own parts fade, so that what the space can explain is left to it. */
const ROW_DECAY = 0.1;
const WORD_DROPOUT = 0.1;
/** This share of sentences is read as a language with no rows would be. */
const UNTAUGHT = 0.2;
/** About the log-odds that any word is in a term. */
const FIRST_ODDS = -2;

export interface Network {
  /** [rows, WIDTH] */
  table: Float32Array;
  head: Float32Array;
}

/**
 * Minimises the sum of `sentenceGradient`'s losses by Adam, with weight decay and dropout. A concept's row is
 * P × its vector in the space + a part of its own, so a concept that no sentence has is read like its neighbours.
 */
export async function learnNetwork(
  sentences: Sentence[],
  concepts: Matrix,
  rowCount: number,
  passes: number,
  random: Random,
): Promise<Network> {
  const noise = (length: number, size: number): Float32Array =>
    Float32Array.from({ length }, () => size * (2 * random() - 1));
  const projection = new Adam(noise(WIDTH * concepts.width, 0.1), 0.02, 1e-6);
  const own = new Adam(new Float32Array(rowCount * WIDTH), ROW_DECAY, 0.02);
  const head = new Adam(noise(OUTPUTS * (CHANNELS + 1), 0.3), 0.02, 1e-6);
  // Half of the channels start out for a term and half against. Left to chance, too few may take one side.
  for (let c = 0; c < CHANNELS; c++) head.values[IN_TERM * CHANNELS + c] = c % 2 ? 0.5 : -0.5;
  head.values[OUTPUTS * CHANNELS + IN_TERM] = FIRST_ODDS;
  const [forth, back] = [await projectorOf(concepts, WIDTH, false), await projectorOf(concepts, WIDTH, true)];
  const table = new Float32Array(own.values.length);
  const [vectors, ofVectors] = [new Float32Array(MOST_WORDS * WIDTH), new Float32Array(MOST_WORDS * WIDTH)];
  const ofConcepts = new Float32Array(concepts.length * WIDTH);
  const isUsed = new Uint8Array(rowCount);
  const limits = new Int32Array(MOST_WORDS);
  const read: WordPlace[] = [];
  const swap = swapperOf(sentences, random);

  async function fold(): Promise<void> {
    const values = await forth.times(projection.values);
    table.set(own.values);
    addScaled(table, 0, 1, values, 0, values.length);
  }

  function learnFrom(sentence: Sentence): void {
    const count = sentence.inTerm.length;
    const limit = random() < UNTAUGHT ? concepts.length + SHAPES : rowCount;
    vectors.fill(0, 0, count * WIDTH);
    for (let word = 0; word < count; word++) {
      read[word] = swap({ sentence, word });
      const { starts, rows, values } = read[word].sentence;
      const [from, to] = [starts[read[word].word], starts[read[word].word + 1]];
      // A mark keeps its own row in any language, and has no concepts.
      limits[word] = random() < WORD_DROPOUT ? 0 : rows[from] >= concepts.length ? rowCount : limit;
      for (let at = from; at < to; at++)
        if (rows[at] < limits[word]) addScaled(vectors, word * WIDTH, values[at], table, rows[at] * WIDTH, WIDTH);
    }
    sentenceGradient(sentence, vectors, head.values, ofVectors, head.gradient);
    for (let word = 0; word < count; word++) {
      const { starts, rows, values } = read[word].sentence;
      for (let at = starts[read[word].word]; at < starts[read[word].word + 1]; at++) {
        if (rows[at] >= limits[word]) continue;
        isUsed[rows[at]] = 1;
        addScaled(own.gradient, rows[at] * WIDTH, values[at], ofVectors, word * WIDTH, WIDTH);
      }
    }
  }

  function stepRow(at: number, rate: number): void {
    if (at < ofConcepts.length) addScaled(ofConcepts, at, 1, own.gradient, at, WIDTH);
    addScaled(table, at, -1, own.values, at, WIDTH);
    own.step(rate, at, at + WIDTH);
    addScaled(table, at, 1, own.values, at, WIDTH);
  }

  const steps = Math.ceil((passes * sentences.length) / BATCH);
  for (let step = 0, next = 0; step < steps; step++) {
    if (step % STEPS_A_FOLD === 0) await fold();
    for (let left = BATCH; left > 0; left--, next = (next + 1) % sentences.length) {
      if (next === 0) shuffle(sentences, random);
      learnFrom(sentences[next]);
    }
    const rate = RATE * Math.min((step + 1) / 20, 1 - step / steps);
    head.step(rate);
    for (let row = 0; row < rowCount; row++) if (isUsed[row]) stepRow(row * WIDTH, rate);
    isUsed.fill(0);
    if ((step + 1) % STEPS_A_FOLD > 0) continue;
    projection.gradient.set(await back.times(ofConcepts));
    projection.step(rate);
    ofConcepts.fill(0);
  }
  await fold();
  await Promise.all([forth.release(), back.release()]);
  return { table, head: head.values };
}
