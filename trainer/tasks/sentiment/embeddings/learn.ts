import { sigmoid } from '../../../../shared/linear/softmax.ts';
import { type Random, shuffle } from '../../../maths/random.ts';
import type { SparseRows } from '../../../maths/sparse-rows.ts';
import { addScaled, dot } from '../../../maths/vectors.ts';
import type { Progress } from '../../../progress.ts';
import { contrast, type Encoded, LabelHead } from './losses.ts';
import { WordVectors } from './word-vectors.ts';

/** One text in one language: a row of that language's documents. */
export interface View {
  language: number;
  row: number;
}

/** How much each loss counts. */
export interface Losses {
  contrast: boolean;
  reconstruction: number;
  supervision: number;
}

export interface EmbeddingJob {
  /** Each language's vocabulary size, and its documents as word indexes. */
  languages: { words: number; documents: SparseRows }[];
  /** Each item lists the views of one text. */
  parallel: View[][];
  /** Each item's class, or -1. */
  labels?: ArrayLike<number>;
  classes?: number;
  dimensions: number;
  random: Random;
  progress: Progress;
  /** Earlier matrices to continue from. Rows of zeros are new words. */
  start?: (Float32Array | undefined)[];
  /** For ablations. */
  losses?: Partial<Losses>;
}

const LOSSES: Losses = { contrast: true, reconstruction: 0.4, supervision: 0.6 };
const PAIRS = 32;
const SHARPNESS = 5;
/** The share of words that noise removes: the paper's ν. */
const NOISE = 0.2;
/** A long text is thinned to about this many words. */
const MOST_WORDS = 64;
/** How many of the other view's words are reconstructed, each against one word drawn by frequency. */
const TARGETS = 4;
const HEAD_RATE = 0.02;
/** A large corpus needs fewer passes: about this many pairs in all. */
const EPOCHS = { least: 3, most: 12, pairs: 1_600_000 };

/** A view in the batch: the words that noise left, and the length of their sum. */
interface Sample {
  vectors: WordVectors;
  row: number;
  words: number[];
  length: number;
}

/**
 * Learns word vectors for several languages in one space. Returns each language's [words, dimensions] matrix, weighted
 * by IDF, so that a text's vector is the plain sum of its words'.
 *
 * It draws two noisy views of a text, in two languages or as two halves of one, scales their sums to length 1, and
 * minimises the contrastive loss between them, plus the cross-entropy of each view's words decoded from the other with
 * tied weights (Zhou et al., eq. 6), plus the cross-entropy of the label (eq. 8).
 *
 * @example
 * const [english, german] = await learnEmbeddings({ languages, parallel, dimensions: 64, random, progress });
 */
export async function learnEmbeddings(job: EmbeddingJob): Promise<Float32Array[]> {
  const { parallel, labels, classes = 0, dimensions, random } = job;
  const losses = { ...LOSSES, ...job.losses };
  const languages = job.languages.map(
    ({ words, documents }, language) => new WordVectors(documents, words, dimensions, random, job.start?.[language]),
  );
  const head = new LabelHead(classes, dimensions);
  const size = 2 * PAIRS * dimensions;
  const batch: Encoded = { dimensions, vectors: new Float32Array(size), gradients: new Float32Array(size) };
  const { vectors: units, gradients } = batch;
  const pick = (count: number): number => Math.floor(random() * count);

  const drawPair = (views: View[]): Sample[] => {
    const first = pick(views.length);
    const second = (first + 1 + pick(views.length - 1)) % views.length;
    const pair = [views[first], views[second]].map(
      ({ language, row }): Sample => ({ vectors: languages[language], row, words: [], length: 0 }),
    );
    const isSplit = first === second;
    for (const { vectors, row, words } of isSplit ? [pair[0]] : pair) {
      const { ids, offsets } = vectors.documents;
      const count = offsets[row + 1] - offsets[row];
      const kept = isSplit ? (2 * MOST_WORDS) / count : Math.min(1 - NOISE, MOST_WORDS / count);
      for (let at = offsets[row]; at < offsets[row + 1]; at++) {
        if (random() < kept) (isSplit ? pair[pick(2)].words : words).push(ids[at]);
      }
    }
    for (const { vectors, row, words } of pair) {
      const { ids, offsets } = vectors.documents;
      if (words.length === 0) words.push(ids[offsets[row] + pick(offsets[row + 1] - offsets[row])]);
    }
    return pair;
  };

  const encode = (sample: Sample, at: number): void => {
    for (const word of sample.words) addScaled(units, at, 1, sample.vectors.matrix, word * dimensions, dimensions);
    sample.length = Math.sqrt(dot(units, at, units, at, dimensions)) + 1e-6;
    for (let d = at; d < at + dimensions; d++) units[d] /= sample.length;
  };

  const reconstruct = (at: number, { vectors, row }: Sample, pace: number): void => {
    const { ids, offsets, size } = vectors.documents;
    const count = offsets[row + 1] - offsets[row];
    for (let draw = 0; draw < 2 * Math.min(count, TARGETS); draw++) {
      const isPresent = draw % 2 === 0;
      const word = ids[isPresent ? offsets[row] + pick(count) : pick(size)];
      const scale = SHARPNESS / vectors.idf[word];
      const logit = vectors.bias[word] + scale * dot(units, at, vectors.matrix, word * dimensions, dimensions);
      const error = sigmoid(logit) - Number(isPresent);
      const factor = losses.reconstruction * scale * error;
      vectors.bias[word] -= 0.05 * pace * error;
      addScaled(gradients, at, factor, vectors.matrix, word * dimensions, dimensions);
      vectors.descend(word, factor, units, at, 1, pace);
    }
  };

  const update = ({ vectors, words, length }: Sample, at: number, pace: number): void => {
    // Scaling to length 1 passes on only the part of the gradient that is across the vector.
    addScaled(gradients, at, -dot(gradients, at, units, at, dimensions), units, at, dimensions);
    const squaredLength = dot(gradients, at, gradients, at, dimensions);
    for (const word of words) vectors.descend(word, 1 / length, gradients, at, squaredLength, pace);
  };

  const items = parallel.map((views) =>
    views.filter(({ language, row }) => {
      const { offsets } = languages[language].documents;
      return offsets[row + 1] > offsets[row];
    }),
  );
  // A text in many languages has many pairs to teach, so an epoch draws it more often.
  const order = Int32Array.from(items.flatMap((views, item) => new Array(Math.ceil(views.length ** 2 / 6)).fill(item)));
  const epochs = Math.round(Math.max(EPOCHS.least, Math.min(EPOCHS.most, EPOCHS.pairs / order.length)));
  const step = job.progress.start('Learning embeddings', epochs);
  for (let epoch = 0; epoch < epochs; epoch++) {
    shuffle(order, random);
    for (let from = 0; from < order.length; from += PAIRS) {
      const pace = 1 - (epoch + from / order.length) / epochs;
      const chosen = [...new Set(order.subarray(from, from + PAIRS))];
      const samples = chosen.flatMap((item) => drawPair(items[item]));
      units.fill(0);
      gradients.fill(0);
      for (const [text, sample] of samples.entries()) encode(sample, text * dimensions);
      if (losses.contrast) contrast(batch, chosen.length, SHARPNESS);
      for (const [text, sample] of samples.entries()) {
        const label = labels?.[chosen[text >> 1]] ?? -1;
        if (label >= 0 && classes > 0) head.learn(batch, text, label, losses.supervision, HEAD_RATE * pace);
        if (losses.reconstruction > 0) reconstruct(text * dimensions, samples[text ^ 1], pace);
        update(sample, text * dimensions, pace);
      }
    }
    step.advance();
  }
  step.done();
  return languages.map(({ matrix }) => matrix);
}
