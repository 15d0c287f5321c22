// The Worker under `workerd serve`, beside a Hono echo route and the library.
import autocannon from 'autocannon';
import { SHIPPED_MODELS } from '../shared/loader.ts';
import { buildWorkers, HEADERS, type Server, startWorker } from './http/workerd.ts';
import { builtLibrary } from './measure/built.ts';
import { type Comparison, comparisonTable, figure } from './measure/comparison.ts';
import type { Part, Settings } from './measure/part.ts';
import { interleave, median, passes, type Turn } from './measure/timing.ts';
import { Texts } from './texts/index.ts';

const SECONDS = 1;
const BATCH = 100;

const batchesOf = (all: string[]): string[][] =>
  Array.from({ length: Math.ceil(all.length / BATCH) }, (_, batch) =>
    Array.from({ length: BATCH }, (_, at) => all[(batch * BATCH + at) % all.length]),
  );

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
  if (result.non2xx + result.errors > 0)
    throw new Error(`Lost ${result.errors} requests, and got ${JSON.stringify(result.statusCodeStats)}.`);
  return result['2xx'] / result.duration;
}

async function* measure(settings: Settings, worker: Server, echo: Server): ReturnType<Part> {
  const texts = new Texts(settings);
  const [sentences, reviews] = [texts.sample('short', 'en'), texts.sample('medium', 'en')];
  const schedule = settings.quick ? { rounds: 1 } : { rounds: 7, warmUps: 2 };
  const classifier = await (await builtLibrary()).load(['sentiment'], { aspects: true, languages: ['en'] });
  const compare = async (what: string, ours: Turn, other: Turn): Promise<Comparison> => ({
    what,
    ...(await interleave({ ours, other }, schedule)),
  });
  function compareBatches(kind: string, all: string[], options = {}): Promise<Comparison> {
    const batches = batchesOf(all);
    const library = passes(batches.flat(), (text) => classifier.classify(text, options), SECONDS);
    const bodies = batches.map((batch) => ({ texts: batch, ...options }));
    return compare(
      `Batches of ${BATCH} ${kind}, texts/s, against the library`,
      async () => BATCH * (await requestsPerSecond(worker, bodies)),
      async () => (BATCH * batches.length) / (await library()),
    );
  }
  const singles = sentences.slice(0, 200).map((text) => ({ text }));
  const lines = [
    await compare(
      'One sentence, requests/s, against the echo',
      () => requestsPerSecond(worker, singles),
      () => requestsPerSecond(echo, singles),
    ),
    await compareBatches('sentences', sentences),
    await compareBatches('reviews', reviews),
    await compareBatches('sentences with `aspects`', sentences, { aspects: true, lang: 'en' }),
  ];
  yield {
    ...comparisonTable('A warm Worker', ['crosstone', 'Other'], lines),
    note: 'The Worker checks a key, and detects each language except with `aspects`. Bare workerd has no rate limiter.',
  };

  // workerd answers on one thread, so its time for a request is at least the CPU time that Cloudflare counts.
  const [batch] = batchesOf(reviews);
  for (const models of [['sentiment'], [...SHIPPED_MODELS]]) {
    const turn = (): Promise<number> => requestsPerSecond(worker, [{ texts: batch, models }]);
    const characters = median((await interleave({ turn }, schedule)).turn) * batch.join('').length * 0.01;
    yield `In 10 ms, a warm Worker reads ${figure(characters)} characters of reviews with ${models.join(' + ')}.`;
  }
}

export const run: Part = async function* (settings) {
  buildWorkers(settings.scratch);
  const [worker, echo] = [await startWorker(settings.scratch, 'worker'), await startWorker(settings.scratch, 'echo')];
  try {
    yield* measure(settings, worker, echo);
  } finally {
    await Promise.all([worker.stop(), echo.stop()]);
  }
};
