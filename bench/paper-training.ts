// The two phases of Zhou et al.'s method, in CPU time.
import { InputError } from '../shared/base/errors.ts';
import { seededRandom } from '../trainer/maths/random.ts';
import { EPOCHS, trainAutoencoder } from '../trainer/papers/zhou/autoencoder.ts';
import { inputsOf } from '../trainer/papers/zhou/encoder.ts';
import { addSentiment } from '../trainer/papers/zhou/supervised.ts';
import { silentProgress } from '../trainer/progress.ts';
import type { Part } from './measure/part.ts';
import { cpuSeconds } from './measure/timing.ts';
import { readDomains, SEED } from './reproduce/sentiment/domain.ts';

function timed<Result>(work: () => Result): [Result, string] {
  const before = cpuSeconds();
  const result = work();
  return [result, (cpuSeconds() - before).toFixed(1)];
}

export const run: Part = async function* ({ data, quick }) {
  if (!data) throw new InputError('This part needs --data.');
  const epochs = quick ? 1 : EPOCHS;
  const [books] = await readDomains(data, undefined, 1);
  const inputs = inputsOf(books.sides, 'tf-idf');
  const rows = [50, 400].map((dimensions) => {
    const random = seededRandom(SEED);
    const options = { dimensions, noise: 0.1, epochs };
    const [encoder, unsupervised] = timed(() => trainAutoencoder(inputs, options, random, silentProgress));
    const [, supervised] = timed(() => addSentiment(encoder, inputs.rows, books.corpus, random, silentProgress));
    return [`d = ${dimensions}`, unsupervised, supervised];
  });
  yield {
    title: 'CPU seconds on 4,000 book reviews',
    header: ['', `Unsupervised, ${epochs} epochs`, 'Supervised'],
    rows,
  };
};
