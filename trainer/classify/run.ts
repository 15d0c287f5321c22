import { availableParallelism } from 'node:os';
import packageJson from '../../package.json' with { type: 'json' };
import { InputError } from '../../shared/base/errors.ts';
import { faultNote } from '../../shared/files/labelled/tally.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { checkOutput, checkStandardOutput } from '../files/output-file.ts';
import { deliver } from './deliver.ts';
import { inputFiles, openInput } from './input.ts';
import type { Job, Labeller } from './job.ts';
import { Journal } from './journal.ts';
import { sieveOf } from './keep/sieve.ts';
import { type LocalModels, loadModels } from './local.ts';
import { type OutputFormat, outputFormat } from './output-format.ts';
import { resumable, resumeFolder } from './resumable.ts';
import { classifyLocally } from './threads.ts';

export type ClassifyCommandOptions = ColumnOptions &
  Job['options'] & {
    input?: string[];
    output?: string;
    format?: OutputFormat;
    model?: string[];
    engine?: LocalModels['engine'];
    endpoint?: string;
    jobs?: number;
    formulaGuard?: boolean;
    keep?: string;
  };

async function localLabeller(options: ClassifyCommandOptions): Promise<Labeller> {
  const { model: references = ['sentiment'], engine = 'table', jobs = availableParallelism() } = options;
  const classifier = await loadModels({ references, engine });
  return {
    models: Object.entries(classifier.models).map(([name, { labels }]) => ({ name, labels })),
    identity: classifier.models,
    classify: (tasks, job) => classifyLocally(tasks, job, classifier, { references, engine }, jobs),
    close() {},
  };
}

/** The `classify` command. Every row is written before unreadable ones make it fail. */
export async function runClassify(texts: string[], given: ClassifyCommandOptions): Promise<void> {
  const options = { ...given, output: given.output === '-' ? undefined : given.output };
  const { output, endpoint, html, quotes, explain, sentences, aspects, topics, minConfidence, formulaGuard, keep } =
    options;
  const format = outputFormat(options.format, output);
  const files = await inputFiles(texts, options.input);
  if (output === undefined) checkStandardOutput(files);
  else await checkOutput(output, [...files, ...(options.input ?? [])]);

  const folder = resumeFolder(output);
  const input = await openInput(texts, files, options);
  let labeller: Labeller | undefined;
  try {
    labeller = await (endpoint === undefined
      ? localLabeller(options)
      : (await import('./remote.ts')).remoteLabeller(endpoint, options, folder));
    const { models, identity, classify } = labeller;
    const job: Job = {
      layout: input.layout,
      format,
      models,
      formulaGuard,
      keep,
      options: { html, quotes, explain, sentences, aspects, topics, minConfidence },
    };
    if (keep !== undefined) sieveOf(keep, job);

    const settings = [
      packageJson.version,
      identity,
      format,
      files.length > 1,
      Object.entries({ ...options, input: 0, output: 0, jobs: 0 }).sort(),
    ];
    const journal = new Journal(folder ?? '', folder ? files : [], settings);
    const parts = journal.resume((after) => classify(input.tasks(after), job));
    // The remedy for a lone file that is refused changes the file or the options, and so voids what was saved.
    const isFinal = (error: unknown): boolean => error instanceof InputError && files.length === 1 && !endpoint;
    const summary = await resumable(folder, () => deliver(parts, job, output, files), isFinal);
    for (const note of summary.notes(job, output)) console.error(note);
    const faults = faultNote(summary.tally);
    if (faults) throw new InputError(faults);
  } finally {
    labeller?.close();
    input.close();
  }
}
