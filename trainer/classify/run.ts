import { statSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { InputError } from '../../shared/base/errors.ts';
import { faultNote, guardNote, leftOutNote, type Tally, unlabelledNotes } from '../../shared/files/labelled/tally.ts';
import { counted } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { checkOutput, checkStandardOutput } from '../files/output-file.ts';
import type { Source } from '../files/source.ts';
import { deliver } from './deliver.ts';
import { inputFile, openInput } from './input.ts';
import type { Job, Part } from './job.ts';
import { type LocalModels, loadModels } from './local.ts';
import { type OutputFormat, outputFormat } from './output-format.ts';
import { classifyLocally } from './threads.ts';

const REQUESTS_AT_ONCE = 6;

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
  };

type Deliver = (models: Job['models'], classify: (job: Job) => AsyncIterable<Part>) => Promise<Tally>;

async function runHere(source: Source, options: ClassifyCommandOptions, write: Deliver): Promise<Tally> {
  const { model: references = ['sentiment'], engine = 'table', jobs = availableParallelism() } = options;
  const classifier = await loadModels({ references, engine });
  const models = Object.entries(classifier.models).map(([name, { labels }]) => ({ name, labels }));
  return write(models, (job) => classifyLocally(source, job, classifier, { references, engine }, jobs));
}

async function runOnEndpoint(
  url: string,
  source: Source,
  options: ClassifyCommandOptions,
  write: Deliver,
): Promise<Tally> {
  const [{ Endpoint }, { classifyRemotely }] = await Promise.all([import('./endpoint.ts'), import('./remote.ts')]);
  const { model, output, jobs = REQUESTS_AT_ONCE } = options;
  const stopping = new AbortController();
  const causes = new Set<string>();
  const endpoint = await Endpoint.open(url, {
    key: process.env.CROSSTONE_API_KEY?.trim(),
    models: model,
    output: output && statSync(output, { throwIfNoEntry: false })?.isFile() !== false ? output : undefined,
    signal: stopping.signal,
    onRetry(cause) {
      if (!causes.has(cause)) console.error(`${cause}; waiting and trying again.`);
      causes.add(cause);
    },
  });
  const { saved, versions } = endpoint;
  if (saved?.exist) console.error(`Resuming with the answers in ${saved.folder}.`);
  try {
    const models = Object.keys(versions).map((name) => ({ name }));
    const tally = await write(models, (job) => classifyRemotely(source, job, endpoint, jobs));
    await saved?.remove();
    if (endpoint.hasChanged)
      console.error('The service changed its models during the run, so rows have answers from both.');
    return tally;
  } finally {
    stopping.abort();
    if (saved?.exist) console.error('The answers so far are saved. Run the same command again to resume.');
  }
}

function summaryOf(tally: Tally, job: Job, output: string | undefined): (string | false | undefined)[] {
  const guarded = guardNote(tally);
  return [
    output === undefined
      ? tally.rows === 0 && `${job.layout.name} has no rows.`
      : `Wrote ${counted(tally.rows, 'row')} to ${output}.`,
    leftOutNote(tally, job),
    guarded && `${guarded} To keep cells as they are, write .xlsx or add --no-formula-guard.`,
    ...unlabelledNotes(tally, job),
  ];
}

/** The `classify` command. Every row is written before unreadable ones make it fail. */
export async function runClassify(texts: string[], given: ClassifyCommandOptions): Promise<void> {
  const options = { ...given, output: given.output === '-' ? undefined : given.output };
  const { output, endpoint, html, quotes, explain, sentences, minConfidence, formulaGuard } = options;
  const format = outputFormat(options.format, output);
  const file = inputFile(texts, options.input);
  const inputs = file === undefined ? [] : [file];
  if (output === undefined) checkStandardOutput(inputs);
  else await checkOutput(output, inputs);

  const source = await openInput(texts, file, options);
  const write: Deliver = async (models, classify) => {
    const { layout } = source;
    const job = { layout, format, models, formulaGuard, options: { html, quotes, explain, sentences, minConfidence } };
    const tally = await deliver(classify(job), job, output, inputs);
    for (const note of summaryOf(tally, job, output)) if (note) console.error(note);
    return tally;
  };
  const running =
    endpoint === undefined ? runHere(source, options, write) : runOnEndpoint(endpoint, source, options, write);
  const faults = faultNote(await running.finally(source.close));
  if (faults) throw new InputError(faults);
}
