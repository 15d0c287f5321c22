import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Document, readComparable } from '../../models/recipes/common/documents.ts';
import { chosenParts, type Script } from '../../scripts/run-named.ts';
import { seededRandom } from '../../trainer/maths/random.ts';
import { holdBack } from '../../trainer/pipeline/hold-back.ts';
import { RESULTS } from '../measure/results.ts';
import { reproduceBalanced } from './genre/balanced.ts';
import { reproducePaper } from './genre/paper.ts';
import type { Split } from './genre/paper-trial.ts';
import { measureUnseenLanguages } from './genre/unseen-languages.ts';

/** One split's figures for a pair of languages are several points from the next one's. */
const SEEDS = [1, 2, 3, 4, 5];
const splitsOf = (documents: readonly Document[]): Split[] =>
  SEEDS.map((seed) => holdBack(documents, 0.5, seededRandom(seed)));
const PARTS = {
  paper: (documents: Document[]) => reproducePaper(splitsOf(documents)),
  balanced: (documents: Document[]) => reproduceBalanced(documents, SEEDS),
  default: (documents: Document[]) => measureUnseenLanguages(splitsOf(documents)[0]),
};

/** The parts are `paper`, `balanced` and `default`. */
export const run: Script = async (data, parts) => {
  const experiments = chosenParts(PARTS, parts);
  const documents = readComparable(data);
  await mkdir(RESULTS, { recursive: true });
  for (const experiment of experiments) {
    for (const [file, contents] of Object.entries(await experiment(documents))) {
      await writeFile(join(RESULTS, file), contents);
      console.log(`docs/results/${file}`);
    }
  }
};
