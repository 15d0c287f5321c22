import { Argument, Command, InvalidArgumentError, Option } from 'commander';
import { locate } from '../../library/locate.ts';
import { InputError } from '../../shared/base/errors.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { Method } from '../../shared/bundle/manifest.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { checkDestination, writeBundle } from '../bundle/write.ts';
import { readExamples, readUnlabelled } from '../files/examples.ts';
import { terminalProgress } from '../progress.ts';
import { type TrainableTask, train } from '../training/run.ts';
import { trainingSummary } from '../training/summary.ts';
import { repeated, withColumnOptions } from './column-options.ts';

interface TrainOptions extends ColumnOptions {
  out: string;
  name?: string;
  unlabelled?: string[];
  unlabelledTextColumn?: string[];
  from?: string;
  method: Method;
  lexicon?: string;
  seed: number;
}

function seedOf(value: string): number {
  if (!/^\d{1,9}$/.test(value)) throw new InvalidArgumentError('It must be a whole number from 0 to 999999999.');
  return Number(value);
}

async function trainModel(task: TrainableTask, files: string[], options: TrainOptions): Promise<void> {
  const { out, name, method, seed, unlabelled = [], encoding, skipBadRows } = options;
  if (files.length === 0 && !(options.from && unlabelled.length > 0)) {
    throw new InputError('Name a file of labelled rows, or adapt a model with both --from and --unlabelled.');
  }
  if (options.lexicon && (task !== 'sentiment' || method !== 'paper')) {
    throw new InputError('--lexicon is for `train sentiment --method paper`.');
  }
  await checkDestination(out, name);
  const from = options.from === undefined ? undefined : await Bundle.open(locate(options.from));
  const textColumn = options.unlabelledTextColumn ?? options.textColumn;
  const draft = await train(task, {
    examples: await readExamples(files, { ...options, labels: from?.manifest.labels }),
    unlabelled: await readUnlabelled(unlabelled, { textColumn, encoding, skipBadRows }),
    lexicon: options.lexicon
      ? await (await import('../papers/zhou/lexicon.ts')).readLexicon(options.lexicon, encoding)
      : undefined,
    from,
    method,
    seed,
    progress: terminalProgress,
  });
  draft.description.name = name;
  console.log(trainingSummary(await writeBundle(out, draft), out));
}

export const command: Command = withColumnOptions(
  new Command('train')
    .description('Learn a model from labelled rows, and write it as a bundle.')
    .addArgument(
      new Argument('<task>', 'learn from what texts say, or from how they are built').choices(['sentiment', 'genre']),
    )
    .argument('[files...]', 'labelled rows, with translations if you have them; - is standard input')
    .requiredOption('--out <folder>', 'where to write the bundle')
    .option('--name <name>', "the name that its answers stand under (default: the folder's)")
    .option('--unlabelled <file>', 'raw text to adapt to; repeat it for more files', repeated)
    .option('--unlabelled-text-column <name>', 'its text column (default: as for the labelled rows)', repeated)
    .option('--from <model>', 'start from a shipped model or a bundle folder')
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
  crosstone train sentiment tickets.csv --from sentiment --out models/tickets
  crosstone train genre --from genre --unlabelled dutch.jsonl --out models/genre-nl`,
  )
  .action(trainModel);
