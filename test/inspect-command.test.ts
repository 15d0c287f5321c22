import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { command } from '../trainer/cli/inspect.ts';
import { jsonLines, runCommand, scratch } from './run-command.ts';

const inspect = async (...args) => JSON.parse((await runCommand(command, args, '--json')).stdout);
const linesOf = (findings) => findings.map(({ place }) => Number(place.split(' ').at(-1)));

test("it finds a corpus's planted problems", async () => {
  const rows = [
    { text: 'The parcel never arrived and nobody answers the phone.', label: 'urgent', lang: 'en' },
    { text: 'the parcel never arrived, and nobody answers the phone', label: 'URGENT', lang: 'en' },
    { text: 'Please send me an invoice \u001b[2J', label: 'urgent' },
    { text: 'Please send me an invoice \u001b[2J', label: '__proto__' },
    { text: 'El paquete nunca llegó y nadie contesta el teléfono.', label: 'urgent', lang: 'en' },
    { text: 'Hola', lang: 'en' },
    { text: ' ', label: 'urgent' },
  ];
  const path = scratch({ in: jsonLines(rows) });
  const found = await inspect(path('in'));
  expect(found.labels).toEqual([
    { label: 'urgent', rows: 5 },
    { label: '__proto__', rows: 1 },
  ]);
  expect(found.isSkewed).toBe(true);
  const kinds = ['duplicates', 'conflicts', 'wrongLanguages', 'unlabelled', 'empty'];
  expect(kinds.map((kind) => linesOf(found[kind]))).toEqual([[2, 4], [4], [5], [6], [7]]);
  const { stdout } = await runCommand(command, path('in'));
  expect(stdout).toContain('tagged en, reads as es');
  expect(stdout).not.toContain('\u001b');
});

test('a folder per label is a corpus', async () => {
  const path = scratch({ 'mail/spam/a.txt': 'Win money now', 'mail/ham/b.txt': 'See you at lunch' });
  expect((await inspect(path('mail'))).labels.map(({ label }) => label).sort()).toEqual(['ham', 'spam']);
});

test("a sentiment model's strongest words do speak for their label", async () => {
  const classifier = await load(['sentiment'], { languages: ['en'] });
  const { strongest } = await inspect('sentiment', '--lang', 'en', '--top', '5');
  for (const { label, features } of strongest[0].labels.filter((each) => each.label !== 'neutral')) {
    expect(features).toHaveLength(5);
    expect(classifier.classify(features.map(({ name }) => name).join(' '), { lang: 'en' }).sentiment.label).toBe(label);
  }
});

test('a genre model has readable features for each label', async () => {
  const { labels, strongest } = await inspect('genre', '--lang', 'en');
  expect(strongest[0].labels.map(({ label }) => label)).toEqual(labels);
  const { stdout } = await runCommand(command, 'genre', '--lang', 'en');
  for (const { features } of strongest[0].labels) expect(stdout).toContain(features[0].name);
});

test("a word's neighbours are in the other languages, and mean the like", async () => {
  const { language, neighbours } = await inspect('sentiment', '--word', 'Good');
  expect([language, neighbours.some((each) => each.language === 'en')]).toEqual(['en', false]);
  const chinese = neighbours.find((each) => each.language === 'zh').words.map(({ word }) => word);
  expect(chinese.join()).toMatch(/好|不错/);
  await expect(inspect('sentiment', '--word', 'zzzqx')).rejects.toThrow('no embedding for "zzzqx"');
});
