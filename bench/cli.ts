// `crosstone classify` beside a streaming script around `sentiment`. MEMORY=1 measures peak memory on 1 GB instead.
// MB changes the size of the file.
import { writeFile } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import type { Table } from '../trainer/format/table.ts';
import { classifyUsage, type Usage, usageOf } from './cli/command.ts';
import { figure, spread } from './measure/comparison.ts';
import type { Part, Settings } from './measure/part.ts';
import { interleave, median, ratios, type Turn } from './measure/timing.ts';
import { Texts } from './texts/index.ts';

const LENGTHS = { sentences: 'short', reviews: 'medium' } as const;
const KINDS = ['sentences', 'reviews'] as const;
const PEER = 'The script around `sentiment`';

type Kind = (typeof KINDS)[number];
type Format = 'jsonl' | 'csv';

function* content(texts: readonly string[], format: Format, megabytes: number): Generator<string> {
  if (format === 'csv') yield 'id,text\n';
  for (let id = 0, size = 0; size < megabytes * 1e6; ) {
    const rows = texts.map((text) => ({ id: id++, text }));
    const lines =
      format === 'csv'
        ? [Papa.unparse(rows, { header: false, newline: '\n' })]
        : rows.map((row) => JSON.stringify(row));
    const piece = `${lines.join('\n')}\n`;
    size += Buffer.byteLength(piece);
    yield piece;
  }
}

const sizeOf = ({ quick }: Settings, usual: number): number => Number(process.env.MB ?? (quick ? 1 : usual));

/** Writes a file of English texts, and returns its path and one for the output. */
async function files(settings: Settings, kind: Kind, format: Format, megabytes: number): Promise<[string, string]> {
  const [input, output] = ['in', 'out'].map((name) => join(settings.scratch, `${name}.${format}`));
  await writeFile(input, content(new Texts(settings).sample(LENGTHS[kind], 'en'), format, megabytes));
  return [input, output];
}

async function speed(settings: Settings, kind: Kind): Promise<Table> {
  const megabytes = sizeOf(settings, 200);
  const paths = await files(settings, kind, 'jsonl', megabytes);
  const clock: Record<string, number[]> = {};
  const timed = ([name, run]: [string, () => Usage]): [string, Turn] => [
    name,
    () => {
      const { seconds, cpuSeconds } = run();
      clock[name] = [...(clock[name] ?? []), seconds];
      return cpuSeconds;
    },
  ];
  const commands = Object.entries({
    '`classify --jobs 1`': () => classifyUsage(...paths, '--jobs', '1'),
    '`classify --jobs 1 --lang en`': () => classifyUsage(...paths, '--jobs', '1', '--lang', 'en'),
    [`\`classify\`, on ${availableParallelism()} cores`]: () => classifyUsage(...paths),
    [PEER]: () => usageOf('bench/cli/peer.mjs', ...paths),
  });
  const cpu = await interleave(Object.fromEntries(commands.map(timed)), { rounds: settings.quick ? 1 : 3 });
  return {
    title: `${megabytes} MB of English ${kind} in JSON Lines`,
    header: ['', 'CPU seconds', "Times the script's speed, by CPU time", 'Seconds', 'By the clock'],
    rows: commands.map(([name]) => [
      name,
      ...[cpu, clock].flatMap((costs) => [figure(median(costs[name])), spread(ratios(costs[PEER], costs[name]))]),
    ]),
  };
}

async function memory(settings: Settings): Promise<Table> {
  const size = sizeOf(settings, 1000);
  const rows: string[][] = [];
  for (const [kind, format] of [
    ['reviews', 'jsonl'],
    ['sentences', 'csv'],
  ] as const) {
    const { seconds, megabytes } = classifyUsage(...(await files(settings, kind, format, size)));
    rows.push([`${kind}, ${format}`, figure(seconds), figure(megabytes)]);
  }
  return { title: `\`classify\` on ${figure(size)} MB`, header: ['Input and output', 'Seconds', 'Peak MB'], rows };
}

export const run: Part = async function* (settings) {
  if (process.env.MEMORY) yield await memory(settings);
  else {
    for (const kind of KINDS) yield await speed(settings, kind);
    yield "The script adds one number to each row, and knows only English. `classify` adds the language and each label's " +
      'probability, and saves its rows so that it can resume. Figures are medians, with the range of the rounds.';
  }
  yield new Texts(settings).source;
};
