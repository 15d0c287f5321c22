import { Command, Option } from 'commander';
import { DATE_ORDERS } from '../../shared/report/dates/formats.ts';
import { PERIODS } from '../../shared/report/report.ts';
import { runReport } from '../report/run.ts';
import { command as classify } from './classify.ts';
import { repeated, withColumnOptions } from './column-options.ts';
import { once } from './option-values.ts';

const AS_IN_CLASSIFY = ['html', 'quotes', 'min-confidence', 'topics'];

const EXAMPLES = `
Examples:
  crosstone report reviews.xlsx --by product --by country --output report.html
  crosstone report reviews.csv --topics price delivery 'staff: waiter, reception' --output report.html
  crosstone report tickets.csv --model models/tickets --date created -o report.html -o report.xlsx`;

export const command: Command = new Command('report')
  .description('Sum up what a file of texts says: by language, by column and over time.')
  .argument('<files...>', 'CSV, xlsx, JSON Lines and more, or - for standard input')
  .requiredOption('-o, --output <file>', 'ends in .html, .xlsx or .json; may be repeated', repeated)
  .option('-m, --model <name|dir>', 'a shipped model or a bundle (default: sentiment)', once)
  .option('--by <column>', 'break the shares down by this column; may be repeated', repeated)
  .option('--date <column>', 'the column with the date (default: the one that holds dates)')
  .option('--no-date', 'leave time out')
  .addOption(new Option('--date-order <order>', 'of 03/04/2024, if no other date tells').choices(DATE_ORDERS))
  .addOption(new Option('--period <name>', '(default: what suits the dates)').choices(PERIODS))
  .option('--no-aspects', 'leave out what is praised and criticised, which is faster')
  .addHelpText('after', EXAMPLES)
  .action(runReport);

for (const option of classify.options) if (AS_IN_CLASSIFY.includes(option.name())) command.addOption(option);
withColumnOptions(command, { needs: 'text' });
