import { mkdir } from 'node:fs/promises';
import { dirname } from 'node:path';
import { Command, Option } from 'commander';
import { InputError } from '../../shared/base/errors.ts';
import { BY_EXTENSION, extensionOf } from '../../shared/files/format.ts';
import { counted } from '../../shared/files/messages.ts';
import type { ColumnOptions, FileRow } from '../../shared/files/row.ts';
import { readSome } from '../files/examples.ts';
import { settleLanguages } from '../files/languages.ts';
import { checkOutput, writeOutput } from '../files/output-file.ts';
import { terminalProgress as progress } from '../progress.ts';
import { ENGINES } from '../translate/engines.ts';
import { Journal } from '../translate/journal.ts';
import { recordOf } from '../translate/record.ts';
import { commonestLanguage, translateRows } from '../translate/translate-rows.ts';
import { repeated, withColumnOptions } from './column-options.ts';
import { languageList } from './option-values.ts';

interface TranslateOptions extends ColumnOptions {
  to: string[];
  engine: string;
  output: string;
  url?: string;
  dictionary?: string[];
}

function checkOptions({ engine, output, url, dictionary }: TranslateOptions): void {
  if (output === '-' || !BY_EXTENSION.get(extensionOf(output))?.startsWith('json')) {
    throw new InputError(`The output is JSON Lines, so its name must end in .jsonl or .jsonl.gz, unlike ${output}.`);
  }
  if (dictionary && engine !== 'dictionary') throw new InputError('--dictionary is for --engine dictionary.');
  if (url && ['apertium', 'dictionary'].includes(engine))
    throw new InputError(`${engine} runs here, and takes no --url.`);
}

function* linesOf(rows: readonly FileRow[]): Generator<string> {
  for (const row of rows) yield `${JSON.stringify(recordOf(row))}\n`;
}

async function translate(files: string[], options: TranslateOptions): Promise<void> {
  const { to, output, dictionary = [] } = options;
  const inputs = [...files, ...dictionary];
  checkOptions(options);
  await checkOutput(output, inputs);
  const rows = await settleLanguages(await readSome(files, options));
  const request = { onRetry: (cause: string) => progress.note(`${cause}; trying again.`) };
  const engine = await ENGINES[options.engine]({
    ...options,
    from: commonestLanguage(rows),
    env: process.env,
    request,
  });

  await mkdir(dirname(output), { recursive: true });
  const journal = await Journal.open(`${output}.partial`, options.engine + (engine.edition ?? ''));
  if (!journal.isEmpty) progress.note(`Resuming from ${journal.path}.`);
  try {
    await translateRows(rows, to, { engine, journal, progress });
    await writeOutput(output, linesOf(rows), inputs);
  } catch (error) {
    if (!journal.isEmpty && error instanceof Error) {
      error.message += `\nThe work so far is in ${journal.path}. Run the command again to resume.`;
    }
    throw error;
  }
  await journal.remove();
  const totals = to.map((lang) => `${lang} ${rows.filter(({ translation }) => translation?.[lang]).length}`);
  progress.note(`Wrote ${counted(rows.length, 'row')} to ${output}. Translations: ${totals.join(', ')}.`);
}

export const command: Command = withColumnOptions(
  new Command('translate')
    .description('Add the translations that carry your labels to other languages in training.')
    .argument('<files...>', 'CSV, xlsx, JSON Lines and more, or - for standard input')
    .requiredOption('--to <languages...>', 'the languages to add', languageList)
    .addOption(new Option('--engine <name>', 'what translates').choices(Object.keys(ENGINES)).makeOptionMandatory())
    .requiredOption('--output <file>', 'the JSON Lines file to write')
    .option('--url <url>', "a remote engine's server")
    .option('--dictionary <file>', 'a two-column word list; repeat it for each language of --to', repeated),
)
  .addHelpText(
    'after',
    `
Engines:
  apertium        offline; needs its language pairs, as in: sudo apt install apertium-eng-spa
  dictionary      offline, word for word; needs --dictionary
  deepl           sends the text to DeepL; needs DEEPL_AUTH_KEY
  libretranslate  sends the text to --url, with LIBRETRANSLATE_API_KEY if that is set
  workers-ai      sends the text to Cloudflare; needs CLOUDFLARE_ACCOUNT_ID and CLOUDFLARE_API_TOKEN

Example:
  crosstone translate tickets.csv --to es it --engine apertium --output tickets.jsonl`,
  )
  .action(translate);
