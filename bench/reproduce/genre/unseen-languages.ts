import type { Document } from '../../../models/recipes/common/documents.ts';
import { score } from '../../../models/recipes/documents/scoring.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { mean } from '../../../trainer/arrays.ts';
import { draftSource } from '../../../trainer/bundle/draft.ts';
import { markdownTable } from '../../../trainer/evaluate/markdown.ts';
import { accuracy } from '../../../trainer/evaluate/metrics.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import { holdBack } from '../../../trainer/pipeline/hold-back.ts';
import { silentProgress, terminalProgress } from '../../../trainer/progress.ts';
import { draftOf } from '../../../trainer/tasks/genre/export.ts';
import { learnGenre } from '../../../trainer/tasks/genre/learn.ts';
import type { GenreOptions } from '../../../trainer/tasks/genre/options.ts';
import { LANGUAGES } from './published.ts';

const JOB = { method: 'default', seed: 1, progress: silentProgress } as const;
/** A new language starts from the model of measures alone, so the training languages' words are not needed here. */
const SOURCE = { words: false, costs: [0.3], folds: 1 };
const UNADAPTED = { words: false, restandardise: false, selfTraining: false };
const ABLATION: Record<string, Partial<GenreOptions>> = {
  'Measures of structure, standardised over all languages': { ...UNADAPTED, classes: false },
  '… with the shift and self-training (a language with no word lists)': { classes: false },
  'Structure and word classes, unadapted': UNADAPTED,
  "… with the language's shift": { ...UNADAPTED, restandardise: true },
  '… and self-training: **the default**': {},
};

/** All documents of one genre, with a ninth as many of the others. Undefined if that is too few to adapt to. */
function skewed(stream: readonly Document[], genre: string): Document[] | undefined {
  const most = stream.filter(({ label }) => label === genre);
  const rest = shuffle(
    stream.filter(({ label }) => label !== genre),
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
    const trainWithout = async (options: Partial<GenreOptions>): Promise<Bundle> => {
      const model = await learnGenre(
        { ...JOB, examples: labelled.filter((row) => !isTarget(row)), unlabelled: [] },
        options,
      );
      return Bundle.open(draftSource(draftOf(model)));
    };
    const record = async (
      name: string,
      from: Bundle,
      unlabelled: Document[] | undefined,
      options: Partial<GenreOptions>,
    ): Promise<void> => {
      const model = unlabelled && (await learnGenre({ ...JOB, examples: [], unlabelled, from }, options));
      const figure = model && accuracy(await score(draftOf(model), held.filter(isTarget)));
      figures.set(name, [...(figures.get(name) ?? []), figure]);
    };
    const stream = streams.filter(isTarget);
    const from = await trainWithout(SOURCE);
    for (const [name, options] of Object.entries(ABLATION)) await record(name, from, stream, options);
    await record('The default without excerpts', await trainWithout({ ...SOURCE, excerpts: false }), stream, {
      excerpts: false,
    });
    for (const genre of ['news', 'speech', 'legal'])
      await record(`The default, on a stream of 90% ${genre}`, from, skewed(stream, genre), {});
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
