// Time and peak memory of `crosstone report` as the file grows tenfold, beside `classify` on the same file.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { writeOutput } from '../trainer/files/output-file.ts';
import { count } from '../trainer/format/markdown.ts';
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

function usageOf(...command: string[]): { seconds: number; megabytes: number } {
  const output = execFileSync(process.execPath, ['--import', './bench/cli/usage.mjs', 'dist/cli.js', ...command], {
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(output);
  return { seconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: (maxRSS * 1024) / 1e6 };
}

export const run: Part = async function* ({ quick, scratch }) {
  const [file, page, labelled] = ['rows.csv', 'report.html', 'labelled.csv'].map((name) => join(scratch, name));
  const rows: string[][] = [];
  for (const size of quick ? [100, 1000] : [100_000, 1_000_000]) {
    await writeOutput(file, lines(size), []);
    const report = usageOf('report', file, '--by', 'product', '--output', page);
    const classify = usageOf('classify', '--input', file, '--jobs', '1', '--output', labelled);
    const ratio = `${figure(report.seconds / classify.seconds)}×`;
    rows.push([count(size), figure(report.seconds), ratio, figure(report.megabytes), figure(classify.megabytes)]);
  }
  yield `Rows of two model-written sentences in three languages, about ${PRODUCTS} products over three years. One run each.`;
  yield {
    title: 'The report',
    header: ['Rows', 'CPU seconds', 'Against classify', 'Peak MB', 'Peak MB of classify'],
    rows,
  };
};
