// A million mixed requests to one Worker, over every language and kind of model. It fails on a 5xx, or if memory runs short.
import { join } from 'node:path';
import autocannon from 'autocannon';
import { retainedMegabytes } from '../scripts/isolate-memory.ts';
import { SHIPPED_MODELS } from '../shared/loader.ts';
import { writeBundle } from '../trainer/bundle/write.ts';
import { findBundles } from '../trainer/deploy/find-bundles.ts';
import { stage } from '../trainer/deploy/stage.ts';
import { count } from '../trainer/format/markdown.ts';
import { buildWorkers, HEADERS, startWorker } from './http/workerd.ts';
import { figure } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { learnText } from './reproduce/labels/systems.ts';
import { Texts } from './texts/index.ts';
import { writtenRows } from './texts/written.ts';

const STAGES = 10;
const MOST_MEGABYTES = 100;
/** How many requests in a row keep to one language. The Worker cannot hold all, so each change may fetch some. */
const RUN = 250;
const OWN = 'own';

const json = (body: unknown, path = '/v1/classify'): autocannon.Request => ({ path, body: JSON.stringify(body) });

const BAD: autocannon.Request[] = [
  json({ txet: 'misspelt' }),
  json({ texts: [7] }),
  json({ text: '\ud800', lang: 'not a tag' }),
  json({ text: 'good', models: ['__proto__'] }),
  json({}, '/nowhere'),
  { path: '/v1/classify', body: '{"text": ' },
  { path: '/v1/classify', body: Buffer.of(0x22, 0xff, 0x22) },
  { path: '/v1/classify', body: '{}', headers: { ...HEADERS, authorization: 'Bearer wrong' } },
];

function requestsIn(lang: string, sentences: readonly string[]): autocannon.Request[] {
  return Array.from({ length: RUN }, (_, at) => {
    const texts = [0, 1, 2].map((next) => sentences[(at + next) % sentences.length]);
    const [text] = texts;
    const page = { text: `<p>${texts.join(' ')}`, html: true, explain: true, sentences: true };
    const kinds = [
      json({ text }),
      json({ texts }),
      json({ text, lang, models: [OWN] }),
      json({ text, lang, topics: ['price', 'delivery'] }),
      json({ ...page, models: [...SHIPPED_MODELS, OWN] }),
      json({ text, lang }, '/v1/embed'),
      json({ inputs: text }, '/models/sentiment'),
    ];
    return kinds[at % (kinds.length + 2)] ?? BAD[at % BAD.length];
  });
}

export const run: Part = async function* (settings) {
  const { quick, scratch } = settings;
  const translations = new Texts(settings).translations();
  const requests = [...translations].flatMap(([lang, sentences]) => requestsIn(lang, sentences));
  writeBundle(join(scratch, 'models', OWN), await learnText({ examples: writtenRows('en', 90, 2) }));
  buildWorkers(scratch);
  await stage(await findBundles(join(scratch, 'models')), join(scratch, 'assets'));
  const { url, inspector, stop } = await startWorker(scratch, 'worker', true);
  const amount = (quick ? 1e4 : 1e6) / STAGES;
  const counts = { '2xx': 0, '4xx': 0, '5xx': 0, errors: 0 };
  const retained: number[] = [];
  try {
    for (let done = 1; done <= STAGES; done++) {
      const result = await autocannon({ url, method: 'POST', headers: HEADERS, requests, connections: 8, amount });
      for (const kind of ['2xx', '4xx', '5xx', 'errors'] as const) counts[kind] += result[kind];
      retained.push(await retainedMegabytes(inspector));
      console.error(`${done * amount} requests, ${figure(retained[done - 1])} MB`);
    }
  } finally {
    await stop();
  }
  yield `The requests go through ${translations.size} languages in turn, to ${SHIPPED_MODELS.join(', ')}, aspects and a \`text\` model. Two in nine are bad.`;
  yield { title: 'Replies', header: ['2xx', '4xx', '5xx', 'Lost'], rows: [Object.values(counts).map(count)] };
  yield `After each tenth of them the Worker retains ${retained.map(Math.round).join(', ')} MB.`;
  if (counts['5xx'] + counts.errors > 0 || Math.max(...retained) > MOST_MEGABYTES) throw new Error('The soak failed.');
};
