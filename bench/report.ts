// Time and peak memory of `crosstone report` as the file grows tenfold, beside `classify` on the same file.
import { join } from 'node:path';
import { writeOutput } from '../trainer/files/output-file.ts';
import { count } from '../trainer/format/markdown.ts';
import { classifyUsage, usageOf } from './cli/command.ts';
import { figure } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { writtenRows } from './texts/written.ts';

const PRODUCTS = 200;
const THREE_YEARS_MS = 3 * 365 * 86_400_000;

function* lines(rows: number): Generator<string> {
  const texts = ['en', 'de', 'es'].flatMap((lang) => writtenRows(lang, 333, 2).map(({ text }) => text));
  yield 'id,created,product,text\n';
  for (let row = 0; row < rows; row++) {
    const created = new Date(Date.UTC(2022, 0) + (row / rows) * THREE_YEARS_MS).toISOString();
    yield `${row},${created},product ${row % PRODUCTS},"${texts[row % texts.length].replaceAll('"', '""')}"\n`;
  }
}

export const run: Part = async function* ({ quick, scratch }) {
  const [file, page, labelled] = ['rows.csv', 'report.html', 'labelled.csv'].map((name) => join(scratch, name));
  const rows: string[][] = [];
  for (const size of quick ? [100, 1000] : [100_000, 1_000_000]) {
    await writeOutput(file, lines(size), []);
    const report = usageOf('dist/cli.js', 'report', file, '--by', 'product', '--output', page);
    const classify = classifyUsage(file, labelled, '--jobs', '1');
    const ratio = `${figure(report.cpuSeconds / classify.cpuSeconds)}×`;
    rows.push([count(size), figure(report.cpuSeconds), ratio, figure(report.megabytes), figure(classify.megabytes)]);
  }
  yield `Rows of two model-written sentences in three languages, about ${PRODUCTS} products over three years. One run each.`;
  yield {
    title: 'The report',
    header: ['Rows', 'CPU seconds', 'Against classify', 'Peak MB', 'Peak MB of classify'],
    rows,
  };
};
