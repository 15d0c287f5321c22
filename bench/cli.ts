// `crosstone classify` beside a streaming script around `sentiment`. MEMORY=1 measures peak memory on 1 GB instead.
// MB and ROUNDS change the size of the file and the number of turns.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { availableParallelism, tmpdir } from 'node:os';
import { join } from 'node:path';
import { buildCode } from '../scripts/build/code.ts';
import { markdownTable } from '../trainer/format/markdown.ts';
import { jsonWriterGain } from './cli/json-writer.ts';
import { Texts } from './texts/index.ts';

const MEASURES_MEMORY = Boolean(process.env.MEMORY);
const MEGABYTES = Number(process.env.MB ?? (MEASURES_MEMORY ? 1000 : 200));
const ROUNDS = Number(process.env.ROUNDS ?? 3);
const written = new Texts({ quick: false });
const TEXTS = { reviews: written.sample('medium', 'en'), sentences: written.sample('short', 'en') };

interface Usage {
  seconds: number;
  cpuSeconds: number;
  megabytes: number;
}

function* content(texts: string[], format: string): Generator<string> {
  if (format === 'csv') yield 'id,text\n';
  for (let id = 0, size = 0; size < MEGABYTES * 1e6; ) {
    const line = (text: string): string =>
      format === 'csv' ? `${id++},"${text}"` : JSON.stringify({ id: id++, text });
    const piece = `${texts.map(line).join('\n')}\n`;
    size += piece.length;
    yield piece;
  }
}

function measure(...command: string[]): Usage {
  const start = performance.now();
  const report = execFileSync(process.execPath, ['--import', './bench/cli/usage.mjs', ...command], { stdio: 'pipe' });
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(String(report));
  return {
    seconds: (performance.now() - start) / 1e3,
    cpuSeconds: (userCPUTime + systemCPUTime) / 1e6,
    megabytes: (maxRSS * 1024) / 1e6,
  };
}

const classify = (input: string, output: string, ...options: string[]): Usage =>
  measure('dist/cli.js', 'classify', '--input', input, '--output', output, ...options);

function spread(values: number[]): string {
  const sorted = values.toSorted((a, b) => a - b).map((value) => value.toFixed(2));
  return `${sorted[sorted.length >> 1]} (${sorted[0]}–${sorted.at(-1)})`;
}

async function speed(folder: string): Promise<string> {
  const [input, output] = ['in.jsonl', 'out.jsonl'].map((name) => join(folder, name));
  const rows: string[][] = [];
  for (const [kind, texts] of Object.entries(TEXTS)) {
    await writeFile(input, content(texts, 'jsonl'));
    const rounds = Array.from({ length: ROUNDS }, () => ({
      peer: measure('bench/cli/peer.mjs', input, output),
      detected: classify(input, output),
      given: classify(input, output, '--lang', 'en'),
    }));
    for (const language of ['detected', 'given'] as const) {
      const figures = rounds.map(({ peer, [language]: ours }) => [
        ours.seconds,
        peer.seconds,
        peer.seconds / ours.seconds,
        peer.cpuSeconds / ours.cpuSeconds,
      ]);
      rows.push([
        `${kind}, language ${language}`,
        ...figures[0].map((_, at) => spread(figures.map((round) => round[at]))),
      ]);
    }
  }
  const table = markdownTable(['JSON Lines', 'crosstone, s', 'script, s', 'Times as fast', 'By CPU time'], rows);
  return `${table}\n\n${await jsonWriterGain(TEXTS.sentences)}`;
}

async function memory(folder: string): Promise<string> {
  const rows: string[][] = [];
  for (const [format, kind] of [
    ['jsonl', 'reviews'],
    ['csv', 'sentences'],
  ] as const) {
    const [input, output] = ['in', 'out'].map((name) => join(folder, name));
    await writeFile(input, content(TEXTS[kind], format));
    const { seconds, megabytes } = classify(input, output, '--format', format);
    rows.push([`${kind}, ${format}`, seconds.toFixed(1), megabytes.toFixed(0)]);
  }
  return markdownTable(['Input and output', 'Seconds', 'Peak MB'], rows);
}

export async function run(): Promise<void> {
  await buildCode();
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-bench-'));
  try {
    const table = await (MEASURES_MEMORY ? memory : speed)(folder);
    console.log(`crosstone classify on ${MEGABYTES} MB, with ${availableParallelism()} cores\n\n${table}`);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
