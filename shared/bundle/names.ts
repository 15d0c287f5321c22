import { COMMON, embeddingsFile } from './manifest.ts';

/** The shipped bundles that `aspects: true` reads. They have no answers of their own. */
export const ASPECTS = 'aspects';
export const SPACE = 'space';

export const BASELINES_FILE = 'baselines.bin';

/** Only the trainer reads genre's baselines and the spellings of the space's words, so no app or Worker is given them. */
export const isTrainersFile = (bundle: string, file: string): boolean =>
  file === BASELINES_FILE || (bundle === SPACE && file.startsWith('embeddings/') && file !== embeddingsFile(COMMON));
