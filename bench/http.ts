// The Worker under `workerd serve`, beside a Hono echo route and the library. SOAK=1000000 runs the soak instead.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import autocannon from 'autocannon';
import { SHIPPED_MODELS } from '../shared/loader.ts';
import { markdownTable } from '../trainer/evaluation/markdown.ts';
import { load } from '../trainer/library.ts';
import { soak } from './http/soak.ts';
import { REVIEWS, SENTENCES } from './http/texts.ts';
import { buildWorkers, HEADERS, type Server, startWorker, type WorkerName } from './http/workerd.ts';

const ROUNDS = Number(process.env.ROUNDS ?? 7);
const SECONDS = 1;

type Measure = () => number | Promise<number>;

const median = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
const figure = (value: number): string => value.toLocaleString('en', { maximumSignificantDigits: 3 });
const spread = (values: number[]): string =>
  `${figure(median(values))} (${figure(Math.min(...values))}–${figure(Math.max(...values))})`;

/** Takes turns, after a round that warms both up. */
async function compare(what: string, target: string, ours: Measure, peer: Measure): Promise<string[]> {
  console.error(what);
  const rounds: number[][] = [];
  for (let round = 0; round <= ROUNDS; round++) rounds.push([await ours(), await peer()]);
  const column = (pick: (round: number[]) => number): string => spread(rounds.slice(1).map(pick));
  return [what, column(([a]) => a), column(([, b]) => b), column(([a, b]) => a / b), target];
}

async function requestsPerSecond({ url }: Server, bodies: object[]): Promise<number> {
  const requests = bodies.map((body) => ({ path: '/v1/classify', body: JSON.stringify(body) }));
  const result = await autocannon({
    url,
    method: 'POST',
    headers: HEADERS,
    requests,
    connections: 16,
    duration: SECONDS,
  });
  if (result.non2xx + result.errors > 0) throw new Error(`${url} refused or dropped a request.`);
  return result['2xx'] / result.duration;
}

function callsPerSecond(call: () => void): number {
  const start = performance.now();
  let calls = 0;
  for (; performance.now() - start < SECONDS * 1000; calls++) call();
  return (calls * 1000) / (performance.now() - start);
}

/** From starting the process, which is when workerd compiles and runs the script, to the end of the first reply. */
async function firstAnswerMs(folder: string, name: WorkerName): Promise<number> {
  const start = performance.now();
  const server = await startWorker(folder, name);
  try {
    const body = JSON.stringify({ text: SENTENCES[0] });
    const response = await fetch(`${server.url}/v1/classify`, { method: 'POST', headers: HEADERS, body });
    const reply = await response.text();
    if (!response.ok) throw new Error(reply);
    return performance.now() - start;
  } finally {
    await server.stop();
  }
}

async function measure(folder: string, worker: Server, echo: Server): Promise<void> {
  const classifier = await load(['sentiment']);
  const singles = SENTENCES.map((text) => ({ text }));
  const batch = (kind: string, texts: string[]): Promise<string[]> =>
    compare(
      `Batches of 100 ${kind}, texts/s, against the library`,
      'at least 0.5',
      async () => texts.length * (await requestsPerSecond(worker, [{ texts }])),
      () => texts.length * callsPerSecond(() => texts.map((text) => classifier.classify(text))),
    );
  const rows = [
    await compare(
      'One sentence, requests/s, against the echo',
      'at least 0.8',
      () => requestsPerSecond(worker, singles),
      () => requestsPerSecond(echo, singles),
    ),
    await batch('sentences', SENTENCES),
    await batch('reviews', REVIEWS),
    await compare(
      'Cold first answer, ms, against the echo',
      'under 3',
      () => firstAnswerMs(folder, 'worker'),
      () => firstAnswerMs(folder, 'echo'),
    ),
  ];
  console.log(markdownTable(['HTTP, with a key and language detection', 'crosstone', 'Peer', 'Ratio', 'Target'], rows));

  // workerd answers on one thread, so its time for a request is at least the CPU time that Cloudflare counts.
  for (const models of [['sentiment'], [...SHIPPED_MODELS]]) {
    const rates: number[] = [];
    while (rates.length < 3) rates.push(await requestsPerSecond(worker, [{ texts: REVIEWS, models }]));
    const characters = (median(rates) * REVIEWS.join('').length) / 100;
    console.log(`In 10 ms, ${models.join(' + ')} reads ${figure(characters)} characters of reviews.`);
  }
}

export async function run(): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-bench-'));
  const servers: Server[] = [];
  try {
    buildWorkers(folder);
    for (const name of ['worker', 'echo'] as const) servers.push(await startWorker(folder, name));
    const [worker, echo] = servers;
    await (process.env.SOAK ? soak(worker, Number(process.env.SOAK)) : measure(folder, worker, echo));
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
    rmSync(folder, { recursive: true });
  }
}
