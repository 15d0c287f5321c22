import type { Document } from '../../../models/recipes/common/documents.ts';
import { score } from '../../../models/recipes/documents/scoring.ts';
import { mean } from '../../../trainer/arrays.ts';
import { type Draft, openDraft } from '../../../trainer/bundle/draft.ts';
import { accuracy } from '../../../trainer/evaluate/metrics.ts';
import { markdownTable } from '../../../trainer/format/markdown.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { holdBack } from '../../../trainer/pipeline/hold-back.ts';
import type { Options } from '../../../trainer/pipeline/options.ts';
import { train } from '../../../trainer/pipeline/run/train.ts';
import { silentProgress, terminalProgress } from '../../../trainer/progress.ts';
import type { GenreOptions } from '../../../trainer/tasks/genre/options.ts';
import { genre } from '../../../trainer/tasks/genre/task.ts';
import type { Split } from './paper-trial.ts';
import { LANGUAGES } from './published.ts';

type Overrides = Partial<Options & GenreOptions>;

const JOB = { seed: 1, progress: silentProgress } as const;
const QUICK = { costs: [0.2], folds: 1 };

/** Trains on seven languages and tests on the eighth. */
export async function measureUnseenLanguages({ kept, held }: Split): Promise<Record<string, string>> {
  const { kept: labelled, held: streams } = holdBack(kept, 0.5, seededRandom(1));
  const figures = new Map<string, number[]>();
  const step = terminalProgress.start('Languages left out', LANGUAGES.length);
  for (const target of LANGUAGES) {
    const isTarget = ({ lang }: Document): boolean => lang === target;
    const examples = labelled.filter((row) => !isTarget(row));
    const trainWithout = (options: Overrides): Promise<Draft> =>
      train(genre, { ...JOB, examples, unlabelled: [], languages: [target] }, { ...QUICK, ...options });
    const record = async (name: string, model: Draft): Promise<void> => {
      const figure = accuracy(await score(model, held.filter(isTarget)));
      figures.set(name, [...(figures.get(name) ?? []), figure]);
    };
    await record('Measures of structure, with the baseline', await trainWithout({ space: false, words: 0 }));
    const whole = await trainWithout({});
    await record('… and the word space: **the default**', whole);
    const job = { ...JOB, examples: [], unlabelled: streams.filter(isTarget), from: await openDraft(whole) };
    await record("… and self-training on the language's unlabelled text", await train(genre, job));
    step.advance();
  }
  step.done();

  const rows = [...figures].map(([name, own]) => [name, ...[...own, mean(own)].map((figure) => figure.toFixed(3))]);
  const report = `# Genre in a language left out of training

Written by \`npm run reproduce -- genre default --data DIR\`. The comparable corpus is split by group: a quarter is
labelled (${labelled.length} documents, less the target language's), a quarter gives the target's unlabelled text, and the half that
[the paper's experiments](genre-paper.md) first test on is scored. An abstention counts as wrong. The word space and
the languages' baselines have seen most of NTREX's articles, without labels, and those are all the news in da and sv.

${markdownTable(['Accuracy', ...LANGUAGES, 'Mean'], rows)}
`;
  return { 'genre-languages.md': report };
}
