import type { Document } from '../../../models/recipes/common/documents.ts';
import { score } from '../../../models/recipes/documents/scoring.ts';
import type { Bundle } from '../../../shared/bundle/bundle.ts';
import { mean } from '../../../trainer/arrays.ts';
import { openDraft } from '../../../trainer/bundle/draft.ts';
import { accuracy } from '../../../trainer/evaluate/metrics.ts';
import { markdownTable } from '../../../trainer/format/markdown.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import { holdBack } from '../../../trainer/pipeline/hold-back.ts';
import type { Options } from '../../../trainer/pipeline/options.ts';
import { train } from '../../../trainer/pipeline/train.ts';
import { silentProgress, terminalProgress } from '../../../trainer/progress.ts';
import { type GenreOptions, genre } from '../../../trainer/tasks/genre/task.ts';
import { LANGUAGES } from './published.ts';

type Overrides = Partial<Options & GenreOptions>;

const JOB = { seed: 1, progress: silentProgress } as const;
/** A new language starts from the model of measures alone, so the training languages' words are not needed here. */
const SOURCE = { words: false, costs: [0.3], folds: 1 };
const UNADAPTED = { words: false, shifts: false, leastUnlabelled: Infinity };
const ABLATION: Record<string, Overrides> = {
  'Measures of structure, standardised over all languages': { ...UNADAPTED, classes: false },
  '… with the shift and self-training (a language with no word lists)': { classes: false },
  'Structure and word classes, unadapted': UNADAPTED,
  "… with the language's shift": { ...UNADAPTED, shifts: true },
  '… and self-training: **the default**': {},
};

/** All documents of one genre, with a ninth as many of the others. Undefined if that is too few to adapt to. */
function skewed(stream: readonly Document[], label: string): Document[] | undefined {
  const most = stream.filter((row) => row.label === label);
  const rest = shuffle(
    stream.filter((row) => row.label !== label),
    seededRandom(1),
  );
  return most.length < 20 ? undefined : [...most, ...rest.slice(0, Math.round(most.length / 9))];
}

/** Trains on seven languages, adds the eighth from unlabelled text as `train genre --from` does, and tests on it. */
export async function measureUnseenLanguages(kept: Document[], held: Document[]): Promise<Record<string, string>> {
  const { kept: labelled, held: streams } = holdBack(kept, 0.5, seededRandom(1));
  const figures = new Map<string, (number | undefined)[]>();
  const step = terminalProgress.start('Languages left out', LANGUAGES.length);
  for (const target of LANGUAGES) {
    const isTarget = ({ lang }: Document): boolean => lang === target;
    const trainWithout = async (options: Overrides): Promise<Bundle> => {
      const model = await train(
        genre,
        { ...JOB, examples: labelled.filter((row) => !isTarget(row)), unlabelled: [] },
        options,
      );
      return openDraft(model);
    };
    const record = async (
      name: string,
      from: Bundle,
      unlabelled: Document[] | undefined,
      options: Overrides,
    ): Promise<void> => {
      const model = unlabelled && (await train(genre, { ...JOB, examples: [], unlabelled, from }, options));
      const figure = model && accuracy(await score(model, held.filter(isTarget)));
      figures.set(name, [...(figures.get(name) ?? []), figure]);
    };
    const stream = streams.filter(isTarget);
    const from = await trainWithout(SOURCE);
    for (const [name, options] of Object.entries(ABLATION)) await record(name, from, stream, options);
    await record('The default without excerpts', await trainWithout({ ...SOURCE, excerpts: false }), stream, {
      excerpts: false,
    });
    for (const label of ['news', 'speech', 'legal'])
      await record(`The default, on a stream of 90% ${label}`, from, skewed(stream, label), {});
    await record('No word lists, on a stream of 90% news', from, skewed(stream, 'news'), { classes: false });
    step.advance();
  }
  step.done();

  const rows = [...figures].map(([name, own]) => [
    name,
    ...[...own, mean(own.filter((figure) => figure !== undefined))].map((figure) => figure?.toFixed(3) ?? '–'),
  ]);
  const report = `# Genre in a language left out of training

Written by \`npm run reproduce -- genre default --data DIR\`. The comparable corpus is split by group: a quarter is
labelled (${labelled.length} documents, less the target language's), a quarter gives the target's unlabelled text, and the half that
[the paper's experiments](genre-paper.md) first test on is scored. An abstention counts as wrong. A dash means that the
language has too few documents of that genre for such a stream.

${markdownTable(['Accuracy', ...LANGUAGES, 'Mean'], rows)}
`;
  return { 'genre-languages.md': report };
}
