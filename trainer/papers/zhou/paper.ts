import { InputError } from '../../../shared/base/errors.ts';
import type { Draft } from '../../bundle/draft.ts';
import { measureDraft } from '../../evaluate/measure.ts';
import type { Trainer } from '../../job.ts';
import { type Calibration, fitCalibration } from '../../maths/calibration.ts';
import { seededRandom } from '../../maths/random.ts';
import { packEmbeddings, sentimentFiles } from '../../tasks/sentiment/export.ts';
import { trainAutoencoder } from './autoencoder.ts';
import { startBackend } from './backend.ts';
import { documentVectors, fitDocuments, viewWeights, weightedEmbeddings } from './document-vectors.ts';
import { inputsOf } from './encoder.ts';
import { PAPER_SETTINGS } from './features.ts';
import { parallelTexts } from './parallel-texts.ts';
import { addSentiment } from './supervised.ts';
import { chooseWords } from './words.ts';

/** The paper's best setting is d = 400 for each of two languages. More languages share the same size. */
const ALL_DIMENSIONS = 800;
const NOISE = 0.1;

/**
 * Bilingual sentiment word embeddings (Zhou et al. 2015), for any labels and two or more languages.
 * It is calibrated and scored on held-back rows, and then its SVM learns from those too.
 *
 * @example
 * const draft = await trainPaperSentiment({ examples, unlabelled: [], method: 'paper', seed: 1, progress });
 */
export const trainPaperSentiment: Trainer = async ({ examples, unlabelled, from, lexicon, seed, progress }) => {
  if (from || unlabelled.length > 0)
    throw new InputError("The paper's method takes neither --from nor --unlabelled. Use the default method for those.");
  const random = seededRandom(seed);
  const corpus = parallelTexts(examples, random, progress);
  const { languages, labels, labelNames, classes, kept, held } = corpus;
  const sides = await chooseWords(corpus, lexicon);
  const inputs = inputsOf(sides, 'tf-idf');
  const dimensions = Math.round(ALL_DIMENSIONS / languages.length);

  await startBackend(progress);
  const semantic = trainAutoencoder(inputs, { dimensions, noise: NOISE }, random, progress);
  const matrices = weightedEmbeddings(addSentiment(semantic, inputs.rows, corpus, random, progress), sides);
  const documents = sides.map((side) => side.documents);
  const vectors = documentVectors(documents, matrices, dimensions);

  const draftOf = (svm: Float32Array, calibration: Calibration): Draft => ({
    description: {
      task: 'sentiment',
      method: 'paper',
      labels: labelNames,
      languages,
      features: PAPER_SETTINGS,
      metrics: [],
      sources: [],
    },
    files: sentimentFiles(
      sides.map(({ words: { language, table, names, rows, variants } }, view) => {
        const weights = viewWeights(svm, view, languages.length, classes);
        return {
          language,
          table,
          sparse: new Float32Array(table.keys.length * classes),
          embeddings: packEmbeddings(names, rows, matrices[view], dimensions),
          dense: weights.subarray(0, -classes),
          bias: [...weights.subarray(-classes)],
          calibration,
          abbreviations: [],
          variants,
        };
      }),
    ),
  });

  const trial = fitDocuments(vectors, corpus, kept, random);
  const scored = languages.flatMap((_, view) => {
    const alone = documentVectors([documents[view]], [matrices[view]], dimensions);
    const weights = viewWeights(trial, view, languages.length, classes);
    return held.map((_, at) => ({
      margins: alone.multiply(kept + at, weights, new Float64Array(classes)),
      label: labels[kept + at],
    }));
  });
  // One calibration for all languages keeps the mean of their logits equal to the SVM's on all views.
  const calibration = fitCalibration(scored, classes);
  const metrics = await measureDraft(draftOf(trial, calibration), held, 'held back');
  const draft = draftOf(fitDocuments(vectors, corpus, labels.length, random), calibration);
  return { ...draft, description: { ...draft.description, metrics } };
};
