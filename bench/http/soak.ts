import autocannon from 'autocannon';
import { retainedMegabytes } from '../../scripts/isolate-memory.ts';
import { writtenSentences } from '../texts/written.ts';
import { HEADERS, type Server } from './workerd.ts';

const SENTENCES = writtenSentences('en');
const STAGES = 10;
/** Room for compiled code. Over a million requests, it catches a leak of two bytes each. */
const SLACK_MEGABYTES = 2;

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
export async function soak({ url, inspector, residentMegabytes }: Server, total: number): Promise<void> {
  const memory: number[] = [];
  const resident: number[] = [];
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
    memory.push(Number((await retainedMegabytes(inspector)).toFixed(1)));
    resident.push(Math.round(residentMegabytes()));
    console.error(`${stage * amount} requests, ${memory.at(-1)} MB retained, ${resident.at(-1)} MB resident`);
  }
  const growth = memory[STAGES - 1] - memory[1];
  console.log(`Replies: ${JSON.stringify(counts)}`);
  console.log(`MB that the isolate retains after each tenth: ${memory.join(', ')}`);
  console.log(`MB resident in the process, which collects its garbage late: ${resident.join(', ')}`);
  if (counts['5xx'] + counts.errors > 0 || growth > SLACK_MEGABYTES) throw new Error('The soak failed.');
}
