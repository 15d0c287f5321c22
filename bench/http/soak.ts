import autocannon from 'autocannon';
import { writtenSentences } from '../texts/written.ts';
import { HEADERS, type Server } from './workerd.ts';

const SENTENCES = writtenSentences('en');
const STAGES = 10;
/** Garbage comes and goes, so a leak is a last third that lies wholly this far above the first stages' peak. */
const SLACK_MEGABYTES = 10;

const json = (body: unknown, path = '/v1/classify'): autocannon.Request => ({ path, body: JSON.stringify(body) });

const REQUESTS: autocannon.Request[] = [
  ...SENTENCES.slice(0, 20).map((text) => json({ text })),
  json({ texts: ['Sehr gut!', '这本书很无聊', '', 'Πολύ καλό βιβλίο'] }),
  json({
    text: `<p>${SENTENCES.slice(0, 8).join(' ')}`,
    models: ['sentiment', 'genre'],
    html: true,
    explain: true,
    sentences: true,
  }),
  json({ text: SENTENCES[0] }, '/v1/embed'),
  json({ inputs: SENTENCES[1] }, '/models/sentiment'),
  json({ txet: 'misspelt' }),
  json({ texts: [7] }),
  json({ text: '\ud800', lang: 'not a tag' }),
  json({ text: 'good', models: ['__proto__'] }),
  json({}, '/nowhere'),
  { path: '/v1/classify', body: '{"text": ' },
  { path: '/v1/classify', body: Buffer.of(0x22, 0xff, 0x22) },
  { path: '/v1/classify', body: '{}', headers: { ...HEADERS, authorization: 'Bearer wrong' } },
];

/** Sends `total` requests, a quarter of them bad. Fails on a 5xx, a lost request or memory that keeps growing. */
export async function soak({ url, residentMegabytes }: Server, total: number): Promise<void> {
  const memory: number[] = [];
  const counts = { '2xx': 0, '4xx': 0, '5xx': 0, errors: 0 };
  for (let stage = 1; stage <= STAGES; stage++) {
    const amount = Math.ceil(total / STAGES);
    const result = await autocannon({
      url,
      method: 'POST',
      headers: HEADERS,
      requests: REQUESTS,
      connections: 8,
      amount,
    });
    for (const kind of ['2xx', '4xx', '5xx', 'errors'] as const) counts[kind] += result[kind];
    memory.push(Math.round(residentMegabytes()));
    console.error(`${stage * amount} requests, ${memory.at(-1)} MB resident`);
  }
  const growth = Math.min(...memory.slice(-3)) - Math.max(...memory.slice(0, 4));
  console.log(`Replies: ${JSON.stringify(counts)}\nResident MB after each tenth: ${memory.join(', ')}`);
  if (counts['5xx'] + counts.errors > 0 || growth > SLACK_MEGABYTES) throw new Error('The soak failed.');
}
