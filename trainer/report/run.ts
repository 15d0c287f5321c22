import { basename } from 'node:path';
import { parseHTML } from 'linkedom';
import { load } from '../../library/node.ts';
import { hasAspects } from '../../shared/aspects/models.ts';
import { InputError } from '../../shared/base/errors.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { extensionOf } from '../../shared/files/format.ts';
import { type Classified, classifyEntries, type Job } from '../../shared/files/labelled/job.ts';
import { entriesOf } from '../../shared/files/lines.ts';
import { counted } from '../../shared/files/messages.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { REPORT_WRITERS, type ReportFormat } from '../../shared/report/output/formats.ts';
import type { Period, Report } from '../../shared/report/report.ts';
import { type ColumnChoices, countFile } from '../../shared/report/tally/count-file.ts';
import { reportOf } from '../../shared/report/tally/summarise.ts';
import { ReportTally } from '../../shared/report/tally/tally.ts';
import { count, headlineOf, joined, unlabelledRows } from '../../shared/report/wording.ts';
import { checkOutput, writeOutput } from '../files/output-file.ts';
import { openSource } from '../files/source.ts';
import { printable } from '../format/table.ts';

export interface ReportOptions
  extends ColumnOptions,
    ColumnChoices,
    Pick<Job['options'], 'html' | 'quotes' | 'minConfidence' | 'aspects' | 'topics'> {
  output: string[];
  model?: string;
  period?: Period;
}

function formatOf(output: string): ReportFormat {
  const extension = extensionOf(output).slice(1).replace(/^htm$/, 'html');
  if (Object.hasOwn(REPORT_WRITERS, extension)) return extension as ReportFormat;
  throw new InputError(`The output "${output}" must end in .html, .xlsx or .json.`);
}

/** A report gets passed on, so it names no folder, unless two files could not be told apart without. */
function shortName(file: string, files: readonly string[]): string {
  return files.filter((other) => basename(other) === basename(file)).length > 1 ? file : basename(file);
}

async function reportOn(files: string[], classifier: Classifier, options: ReportOptions): Promise<Report> {
  const [[name, { version, task, labels, languages }]] = Object.entries(classifier.models);
  const { html, quotes, minConfidence, topics, period } = options;
  // Topics with a model that has no aspects are left for the classifier to refuse.
  const aspects = topics !== undefined || (options.aspects !== false && hasAspects({ task, labels }));
  const tally = new ReportTally({ name, version, labels, languages }, period);
  let done = 0;
  for (const file of files) {
    const source = await openSource(file, { ...options, needs: 'text' });
    const layout = { ...source.layout, name: source.layout.name.replace(file, () => shortName(file, files)) };
    const job: Job = { layout, models: [{ name }], options: { html, quotes, minConfidence, aspects, topics } };
    async function* batches(): AsyncGenerator<Classified[]> {
      for await (const batch of source.batches) {
        const rows = await classifyEntries(entriesOf(batch, layout), job, (...call) => classifier.classifyAll(...call));
        done += rows.length;
        if (process.stderr.isTTY) process.stderr.write(`${counted(done, 'row')}\r`);
        yield rows;
      }
    }
    await countFile(tally, batches(), job, options).finally(source.close);
  }
  return reportOf(tally);
}

function summaryOf(report: Report, outputs: readonly string[]): string[] {
  const reasons = report.unlabelled.map(({ reason, rows }) => `${count(rows)} ${reason}`).join(', ');
  const share = `${count(unlabelledRows(report))} of ${counted(report.rows, 'row')}`;
  return [
    ...report.notes,
    ...(reasons ? [`${report.model.name} gave no label to ${share}: ${reasons}.`] : []),
    `${headlineOf(report)}.`,
    `Wrote ${joined(outputs)}. The report quotes some rows, so share it as you would them.`,
  ];
}

/** The `report` command. As with `classify`, all is written before unreadable rows make it fail. */
export async function runReport(files: string[], options: ReportOptions): Promise<void> {
  const { output: outputs, model = 'sentiment', skipBadRows } = options;
  const writers = outputs.map((output) => REPORT_WRITERS[formatOf(output)]);
  for (const output of outputs) await checkOutput(output, files);
  const report = await reportOn(files, await load([model], { lazy: true }), options);
  const { document } = parseHTML('<html></html>');
  for (const [at, output] of outputs.entries()) await writeOutput(output, writers[at](report, document), files);
  for (const line of summaryOf(report, outputs)) console.error(printable(line));
  if (!skipBadRows && report.unlabelled.some(({ reason }) => reason === 'unreadable')) {
    throw new InputError('Some rows could not be read. Mend them, or add --skip-bad-rows to accept that.');
  }
}
