import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { locate } from '../../library/locate.ts';
import { InputError } from '../../shared/base/errors.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { embeddingsFile, type Method, weightsFile } from '../../shared/bundle/manifest.ts';
import { checkSingle } from '../../shared/files/label-sets.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { graphOfModel } from '../../shared/graphs.ts';
import { Model } from '../../shared/model.ts';
import { sum } from '../arrays.ts';
import { checkDestination, checkReplacement } from '../bundle/destination.ts';
import { type Draft, openDraft } from '../bundle/draft.ts';
import { subsetOf } from '../bundle/subset.ts';
import { MAX_FILE_BYTES, writeBundle } from '../bundle/write.ts';
import { readExamples, readUnlabelled } from '../files/examples.ts';
import { languagesIn } from '../languages.ts';
import { type Job, languagesOf } from '../pipeline/job.ts';
import { labelsOf } from '../pipeline/run/labels.ts';
import { train } from '../pipeline/run/train.ts';
import type { Task } from '../pipeline/task.ts';
import { terminalProgress } from '../progress.ts';
import { repeated, withColumnOptions } from './column-options.ts';
import { languageList } from './option-values.ts';
import { trainingSummary } from './training-summary.ts';

interface TrainOptions extends Omit<ColumnOptions, 'labels'> {
  out: string;
  name?: string;
  unlabelled?: string[];
  unlabelledTextColumn?: string[];
  from?: string;
  labels?: Job['labels'];
  force?: boolean;
  languages?: string[];
  quotes?: boolean;
  method: Method;
  lexicon?: string;
  seed: number;
}

/** Each is imported only when it is asked for. */
const TASKS: Record<Task['name'], Partial<Record<Method, () => Promise<Task>>>> = {
  text: { default: async () => (await import('../tasks/text/task.ts')).text },
  sentiment: {
    default: async () => (await import('../tasks/sentiment/task.ts')).sentiment,
    paper: async () => (await import('../papers/zhou/paper.ts')).zhou,
  },
  genre: {
    default: async () => (await import('../tasks/genre/task.ts')).genre,
    paper: async () => (await import('../papers/petrenz/paper.ts')).petrenz,
  },
};

/** A graph is not compressed, and so is at least this many times the size of its languages' files. */
const LEAST_GROWTH = 2;
const FOR_OTHERS = '`crosstone export --onnx` writes it for any languages.';

const languagesOfRows = ({ examples, unlabelled }: Job): string[] => [...examples, ...unlabelled].flatMap(languagesOf);

/** The graph is for other runtimes, and so must not limit a model. If all languages are too many, it has those of the rows. */
async function graphIfSmall(draft: Draft, job: Job, out: string): Promise<Uint8Array | undefined> {
  const { languages } = draft.description;
  const ofRows = new Set(languagesOfRows(job));
  const model = new Model(await openDraft(draft));
  const fewer = languages.filter((language) => ofRows.has(language));
  for (const some of fewer.length < languages.length ? [languages, fewer] : [languages]) {
    const files = some.flatMap((language) => [weightsFile(language), embeddingsFile(language)]);
    if (sum(files.map((file) => draft.files.get(file)?.length ?? 0)) * LEAST_GROWTH > MAX_FILE_BYTES) continue;
    const graph = some.length > 0 && (await graphOfModel(model, some));
    if (!graph || graph.length > MAX_FILE_BYTES) continue;
    if (some.length < languages.length) console.error(`model.onnx has only ${some.join(', ')}. ${FOR_OTHERS}`);
    return graph;
  }
  console.error(`model.onnx would be over 20 MiB, so ${out} has none. ${FOR_OTHERS}`);
  return undefined;
}

function checkLanguages(job: Job): void {
  const { languages = [], from } = job;
  const reached = new Set([...languagesIn('space'), ...(from?.manifest.languages ?? []), ...languagesOfRows(job)]);
  const stray = languages.find((language) => !reached.has(language));
  if (stray)
    throw new InputError(`--languages names "${stray}", which the word space lacks. It needs rows of its own.`);
}

function seedOf(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError('It must be a whole number from 0 to 999999999.');
  return Number(value);
}

async function trainModel(task: Task['name'], files: string[], options: TrainOptions): Promise<void> {
  const { out, name, method, seed, unlabelled = [], encoding, skipBadRows } = options;
  if (files.length === 0 && !(options.from && unlabelled.length > 0)) {
    throw new InputError('Name a file of labelled rows, or adapt a model with both --from and --unlabelled.');
  }
  if (options.lexicon && (task !== 'sentiment' || method !== 'paper')) {
    throw new InputError('--lexicon is for `train sentiment --method paper`.');
  }
  const openTask = TASKS[task][method];
  if (!openTask) throw new InputError('--method paper is for `train sentiment` and `train genre`.');
  if (options.multiLabel && task !== 'text') throw new InputError('--multi-label is for `train text`.');
  checkDestination(out, name);
  const from = options.from === undefined ? undefined : await Bundle.open(locate(options.from));
  const textColumn = options.unlabelledTextColumn ?? options.textColumn;
  const multiLabel = options.multiLabel ?? from?.manifest.multiLabel;
  const examples = await readExamples(files, { ...options, multiLabel, labels: from?.manifest.labels });
  if (task === 'text' && multiLabel === undefined && !from)
    checkSingle([...new Set(examples.map(({ label }) => label))]);
  const job: Job = {
    examples,
    multiLabel,
    languages: options.languages,
    quotes: options.quotes,
    unlabelled: await readUnlabelled(unlabelled, { textColumn, encoding, skipBadRows }),
    lexicon: options.lexicon
      ? await (await import('../papers/zhou/lexicon.ts')).readLexicon(options.lexicon, encoding)
      : undefined,
    from,
    labels: options.labels,
    seed,
    progress: terminalProgress,
  };
  checkLanguages(job);
  checkReplacement(
    out,
    { name, task, labels: labelsOf(job).labels, isExport: false, only: job.languages },
    options.force,
  );
  const trained = await train(await openTask(), job);
  const draft = options.languages ? await subsetOf(await openDraft(trained, out), options.languages) : trained;
  draft.description.name = name;
  const graph = task === 'text' ? undefined : await graphIfSmall(draft, job, out);
  console.log(trainingSummary(writeBundle(out, draft, { graph }), out));
}

export const command: Command = withColumnOptions(
  new Command('train')
    .description('Learn a model from labelled rows, and write it as a bundle.')
    .addArgument(
      new Argument('<task>', 'learn what texts are about, their polarity, or how they are built').choices(
        Object.keys(TASKS),
      ),
    )
    .argument('[files...]', 'labelled rows, with translations if you have them; - is standard input')
    .requiredOption('--out <folder>', 'where to write the bundle')
    .option('--force', 'replace another model there')
    .option('--name <name>', "the name that its answers stand under (default: the folder's)")
    .option('--languages <languages...>', 'keep only these languages (default: all)', languageList)
    .option('--multi-label', 'a row has any number of labels, in a list or as in "Logistics, Price"')
    .option('--no-multi-label', 'a cell is one label, whatever it holds')
    .option('--quotes', "learn from e-mails' quoted history and signatures too")
    .option('--unlabelled <file>', 'raw text to adapt to; repeat it for more files', repeated)
    .option('--unlabelled-text-column <name>', 'its text column (default: as for the labelled rows)', repeated)
    .option('--from <model>', 'start from a shipped model or a bundle folder')
    .addOption(
      new Option(
        '--labels <choice>',
        "what becomes of its labels (default: keep, unless most of the rows' are new)",
      ).choices(['keep', 'replace']),
    )
    .addOption(
      new Option('--method <name>', "`paper` keeps to the paper's method")
        .choices(['default', 'paper'])
        .default('default'),
    )
    .option('--lexicon <file>', "the paper's candidate sentiment words: MPQA's format, or one to a line")
    .option('--seed <number>', 'the same seed gives the same bundle', seedOf, 1),
)
  .addHelpText(
    'after',
    `
Examples:
  crosstone train text tickets.csv --out models/tickets
  crosstone train text fixes.csv --from models/tickets --out models/tickets
  crosstone train genre --from genre --unlabelled icelandic.jsonl --out models/genre-is`,
  )
  .action(trainModel);
