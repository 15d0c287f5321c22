import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { translateWithApertium } from './apertium.ts';
import { findRoute, installedPairs } from './apertium-pairs.ts';
import { fromStream, toStream } from './apertium-stream.ts';

const missing = ['eng-spa', 'spa-ita'].filter((name) => !installedPairs().some(({ mode }) => mode.includes(name)));
if (missing.length > 0) console.warn(`Skipping the Apertium tests. They need apertium-${missing.join(' apertium-')}.`);

const alone = (text, mode) => execFileSync('bash', ['-c', `cat | apertium -u ${mode}`], { input: text }).toString();

test('any text comes back from the stream format', () => {
  const text = fc.string({ unit: fc.constantFrom(...'ab. \n\r\t~[]\\^$/<>@{}*#👍') });
  fc.assert(
    fc.property(text, (plain) => fromStream(toStream(plain)) === plain),
    { seed: 1, numRuns: 500 },
  );
});

test('the route is the shortest, and a missing one says what can be reached', () => {
  const pairs = ['en-ca', 'ca-es', 'en-es', 'es-it'].map((mode) => ({
    mode,
    from: mode.slice(0, 2),
    to: mode.slice(3),
  }));
  expect(findRoute('en', 'it', pairs).map(({ mode }) => mode)).toEqual(['en-es', 'es-it']);
  expect(() => findRoute('en', 'de', pairs)).toThrow('en reaches ca, es, it');
  expect(() => findRoute('en', 'de', [])).toThrow('apt install');
});

describe.skipIf(missing.length > 0)('with Apertium installed', { timeout: 60_000 }, () => {
  test('it pivots, and no word moves between texts', async () => {
    const texts = ['the red', 'house is big', '', 'The dog [a] costs $5 <b> @me\\\n\nGood ^ food\0', 'the red'];
    const spanish = texts.slice(0, 4).map((text) => alone(text.replace('\0', ' '), 'eng-spa'));
    expect(await translateWithApertium(texts, 'en', 'es')).toEqual([...spanish, spanish[0]]);
    expect(await translateWithApertium(['The dog is small.'], 'en', 'it')).toEqual(['Il cane è piccolo.']);
  });

  test('a text that disturbs the tagger leaves the next ones as they would be alone', async () => {
    const texts = ['Fue bajo la mesa.', 'Es para comer bien.', 'Muy zorpo, super cuidado'];
    expect(await translateWithApertium(texts, 'es', 'it')).toEqual(texts.map((text) => alone(text, 'spa-ita')));
  });
});
