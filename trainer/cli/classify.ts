import { Command, InvalidArgumentError, Option } from 'commander';
import { OUTPUT_FORMATS } from '../classify/output-format.ts';
import { runClassify } from '../classify/run.ts';
import { repeated, withColumnOptions } from './column-options.ts';
import { once, positiveInteger, topicList } from './option-values.ts';

function probability(value: string): number {
  if (!/^(0?\.\d+|0|1(\.0+)?)$/.test(value)) throw new InvalidArgumentError('It must be from 0 to 1, such as 0.8.');
  return Number(value);
}

const EXAMPLES = `
Examples:
  crosstone classify "Sehr gut!" "这本书很无聊" --explain
  crosstone classify "Great screen, but far too expensive" --topics display price
  crosstone classify --input reviews.csv --output labelled.xlsx --model sentiment --model genre
  crosstone classify --input crawl/*.warc.gz --output news.jsonl.gz --model genre --keep 'genre == "news"'
  CROSSTONE_API_KEY=… crosstone classify --input big.jsonl.gz --output out.jsonl --endpoint https://nlp.example.com`;

export const command: Command = withColumnOptions(
  new Command('classify')
    .description('Classify texts, or every row of a file.')
    .argument('[text...]', 'the texts (default: standard input)')
    .option('-i, --input <file...>', 'files or folders, or - for standard input', repeated)
    .option('-o, --output <file>', 'written whole or not at all; its extension sets the format')
    .addOption(new Option('--format <name>', '(default: table on a terminal, else jsonl)').choices(OUTPUT_FORMATS))
    .option('--no-formula-guard', 'in CSV, put no apostrophe before a cell that a spreadsheet would run')
    .option('-m, --model <name|dir>', 'a shipped model or a bundle; may be repeated (default: sentiment)', repeated)
    .option(
      '--keep <expression>',
      'write only the rows that match, as in \'genre == "news" and language == "de"\'',
      once,
    )
    .option('--html', 'the texts are web pages: classify what a reader sees')
    .option('--explain', 'add the evidence for each label')
    .option('--quotes', "read an e-mail's quoted history and signature too")
    .option('--sentences', 'add a label for each sentence')
    .option('--aspects', 'add the things that each text has an opinion about')
    .option('--topics <name...>', "put opinions under these, as in: price 'staff: waiter, host'", topicList)
    .option('--min-confidence <p>', 'below this confidence, answer "uncertain"', probability)
    .addOption(new Option('--engine <name>', '(default: table)').choices(['table', 'onnx']).conflicts('endpoint'))
    .option('--endpoint <url>', 'send the texts to a deployed Worker, with the key in CROSSTONE_API_KEY')
    .option('--jobs <n>', 'threads (default: one for each core), or requests at once (default: 6)', positiveInteger)
    .addHelpText('after', EXAMPLES)
    .action(runClassify),
  { needs: 'text' },
);
