// From a WARC file to a filtered one, beside the peers' extraction alone. All figures are CPU time, of all threads.
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { classifyUsage } from './cli/command.ts';
import { builtLibrary } from './measure/built.ts';
import { figure, spread } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { cpuSeconds, interleave, median, ratios, type Turn } from './measure/timing.ts';
import { archiveOf } from './pages/archive.ts';
import { type Page, readPages, trafilatura } from './pages/corpus.ts';
import { readability } from './pages/readability.ts';

/** With 50 pages, about a third of one of Common Crawl's files. */
const COPIES = 200;
const FILTER = ['--model', 'genre', '--keep', 'genre == "news" and language == "de"', '--jobs', '1'];

function inProcess(pages: readonly Page[], extract: (html: string) => string, passes: number): Turn {
  for (let pass = 0; pass < passes; pass++) for (const { html } of pages) extract(html);
  return () => {
    const start = cpuSeconds();
    for (let pass = 0; pass < passes; pass++) for (const { html } of pages) extract(html);
    return (cpuSeconds() - start) / passes;
  };
}

export const run: Part = async function* ({ data, quick, scratch }) {
  const { mainText } = await builtLibrary();
  const pages = readPages(data);
  const copies = quick ? 1 : COPIES;
  async function command(name: string): Promise<Turn> {
    await writeFile(join(scratch, name), Array(copies).fill(await archiveOf(pages, name.endsWith('.gz'))));
    return () => classifyUsage(join(scratch, name), join(scratch, 'news.jsonl'), ...FILTER).cpuSeconds / copies;
  }
  const costs = await interleave(
    {
      '`classify --keep`, from a `.warc.gz`': await command('crawl.warc.gz'),
      '`classify --keep`, from a `.warc`': await command('crawl.warc'),
      trafilatura: () => trafilatura(pages).seconds,
      '`mainText`': inProcess(pages, mainText, quick ? 1 : 20),
      'Readability on linkedom': inProcess(pages, readability, 1),
    },
    { rounds: quick ? 1 : 3 },
  );
  const size = pages.reduce((sum, { html }) => sum + Buffer.byteLength(html), 0) / pages.length;
  yield {
    title: 'CPU time',
    header: ['', 'ms a page', "Times trafilatura's speed", "Times Readability's speed"],
    rows: Object.entries(costs).map(([name, own]) => [
      name,
      figure((1000 * median(own)) / pages.length),
      spread(ratios(costs.trafilatura, own)),
      spread(ratios(costs['Readability on linkedom'], own)),
    ]),
    note:
      `A page has ${figure(size / 1000)} kB on average. The command starts, reads ${figure(copies * pages.length)} pages ` +
      `(each repeated), finds their language and genre, and writes the German news. The others only extract, ` +
      'from strings in memory. Figures are medians, with the range of the rounds.',
  };
};
