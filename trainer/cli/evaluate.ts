import { Command } from 'commander';
import { load } from '../../library/node.ts';
import { InputError } from '../../shared/base/errors.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { counted, listed } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { compare } from '../evaluate/comparison.ts';
import { evaluationOf, judge, modelId, type TestRow } from '../evaluate/evaluation.ts';
import { confidentMistakes } from '../evaluate/mistakes.ts';
import { textReport } from '../evaluate/text-report.ts';
import { readSome } from '../files/examples.ts';
import { settleLabels } from '../files/labels.ts';
import { checkOutput, writeOutput } from '../files/output-file.ts';
import { withColumnOptions } from './column-options.ts';
import { once } from './option-values.ts';

interface EvaluateOptions extends ColumnOptions {
  model: string;
  against?: string;
  json?: boolean;
  report?: string;
}

/** Not 1, so that a script can tell a worse model from a mistyped command. */
const EXIT_WORSE = 2;
/** Beyond this many, labels that the model lacks are surely some other column. */
const MOST_UNKNOWN_LABELS = 100;

const labelsOf = (classifier: Classifier): string[] => Object.values(classifier.models)[0].labels;

function checkLabels(classifier: Classifier, rows: readonly TestRow[]): void {
  const known = labelsOf(classifier);
  const unknownOf = ({ label, labelSet = [label] }: TestRow): string[] =>
    labelSet.filter((each) => !known.includes(each));
  const strays = rows.filter((row) => unknownOf(row).length > 0);
  if (strays.length === 0) return;
  const unknown = [...new Set(strays.flatMap(unknownOf))];
  const mismatch = `${modelId(classifier).name} gives ${listed(known)}, never ${listed(unknown)} (first at ${strays[0].place}).`;
  if (strays.length === rows.length || unknown.length > MOST_UNKNOWN_LABELS) {
    throw new InputError(
      `${mismatch} Check --model and --label-column, add --stars for ratings, or rename the labels.`,
    );
  }
  console.error(`${mismatch} Counted wrong: ${counted(strays.length, 'row')}.`);
}

async function evaluate(files: string[], options: EvaluateOptions): Promise<void> {
  if (options.report) await checkOutput(options.report, files);
  const classifier = await load([options.model]);
  const old = options.against === undefined ? undefined : await load([options.against]);
  const { labels, multiLabel } = Object.values(classifier.models)[0];
  const reading = { ...options, labels, multiLabel, needs: 'labels' } as const;
  const rows = settleLabels(await readSome(files, reading), reading, 'test') as TestRow[];
  checkLabels(classifier, rows);

  const judgements = judge(classifier, rows);
  const evaluation = evaluationOf(classifier, judgements);
  if (old) {
    const respelt = settleLabels(rows, { labels: labelsOf(old), multiLabel });
    checkLabels(old, respelt);
    evaluation.against = compare(judgements, judge(old, respelt), modelId(old));
  }
  console.log(options.json ? JSON.stringify(evaluation) : textReport(evaluation));
  if (options.report) {
    const { htmlReport } = await import('../evaluate/report.ts');
    await writeOutput(options.report, htmlReport(evaluation, confidentMistakes(classifier, judgements)), files);
    console.error(`Wrote ${options.report}. It quotes the rows that the model got most wrong.`);
  }
  if (evaluation.against?.verdict === 'worse') {
    console.error(`crosstone: ${options.model} is significantly worse than ${options.against}.`);
    process.exitCode = EXIT_WORSE;
  }
}

export const command: Command = withColumnOptions(
  new Command('evaluate')
    .description('Measure a model on labelled rows that it did not learn from.')
    .argument('<files...>', 'CSV, xlsx, JSON Lines and more, or - for standard input')
    .requiredOption('-m, --model <model>', 'a shipped name or a bundle folder', once)
    .option(
      '--against <model>',
      `compare with an old model; exit with ${EXIT_WORSE} if the new one is significantly worse`,
    )
    .option('--json', 'print the figures as JSON, from 0 to 1')
    .option('--report <file>', 'also write an HTML page, with plots and the most confident mistakes'),
)
  .addHelpText('after', '\nExample:\n  crosstone evaluate test.csv --model models/tickets --report report.html')
  .action(evaluate);
