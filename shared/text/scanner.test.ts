import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { scan } from './scanner.ts';
import { idOf, spell } from './spelling.ts';
import { AFTER_LINE, AFTER_PARAGRAPH, Tokens } from './tokens.ts';

const each = (text, read) => {
  const tokens = scan(text);
  return Array.from({ length: tokens.count }, (_, at) => read(tokens, at));
};
const spellings = (text) => each(text, spell).join(' ');
const ids = (text) => each(text, (tokens, at) => tokens.ids[at]);
const slices = (text) => each(text, (tokens, at) => text.slice(tokens.starts[at], tokens.ends[at]));
const gaps = (text) => each(text, (tokens, at) => tokens.flags[at] & (AFTER_LINE | AFTER_PARAGRAPH));

describe('normal forms', () => {
  test.each([
    ['Don’t STOP', 'dont stop'],
    ["we'll see l'hôtel", 'we ll see l hotel'],
    ['ＧＯＯＤ！ ﬁne 𝐛𝐨𝐥𝐝', 'good ! fine bold'],
    ['não péssimo schön Straße', 'nao pessimo schön strasse'],
    ['soft\u00adly ze\u200bro', 'softly zero'],
    ['很好，OK。', '很 好 , ok 。'],
    ['ｶﾞか\u3099', 'ガ が'],
    ['#VeryBadService #iPhone', '# very bad service # iphone'],
    ['bad...@shop,awful bad:\\ no...jo@éx.fr', 'bad . . . @link , awful bad : \\ no . . . @link'],
    ['@иван at acme.com/users/jo', '@link at @link'],
    ['well…', 'well . . .'],
    ['5/10, 12.50 and 4111111111111111', '5 / 10 , 0000 and 00000'],
    ['mail jo.ann+x@example.org, see https://example.org/a?b=1.', 'mail @link , see @link .'],
    ['in /home/jo/a.txt or C:\\Users\\jo and/or @jo', 'in @link or @link and / or @link'],
  ])('%s', (text, expected) => expect(spellings(text)).toBe(expected));

  test('offsets point into the text as given', () => {
    expect(slices(' Scho\u0308n ❤️👍🏽ﬁ')).toEqual(['Scho\u0308n', '❤️', '👍🏽', 'ﬁ']);
  });

  test('every kind of line end reads the same', () => {
    for (const end of ['\r\n', '\r', '\u2028']) {
      expect(gaps(`a${end}b${end} ${end}c`)).toEqual([0, AFTER_LINE, AFTER_LINE | AFTER_PARAGRAPH]);
    }
  });

  test('a phrase has the id that it has in running text', () => {
    expect(idOf('NOT  Good')).toBe(idOf('not good'));
    expect(idOf('not good')).not.toBe(idOf('good not'));
  });
});

describe('properties', () => {
  const runs = { seed: 7, numRuns: 1500 };
  const from = (characters) => fc.string({ unit: fc.constantFrom(...characters), maxLength: 30 });
  const codeUnits = fc.array(fc.integer({ min: 0, max: 0xffff })).map((codes) => String.fromCharCode(...codes));
  const anyText = fc.oneof(codeUnits, fc.string({ unit: 'binary' }), from("nt'’@:/.w1, \n…\u0308\u200d\ud83d好"));

  test('tokens lie in order inside any string, lone surrogates included', () => {
    const reused = new Tokens();
    fc.assert(
      fc.property(anyText, (text) => {
        const { starts, ends, count } = scan(text, reused);
        for (let at = 0; at < count; at++) {
          expect(starts[at] < ends[at] && ends[at] <= text.length).toBe(true);
          // The parts of a compound such as "…" share its place.
          expect(starts[at] >= (ends[at - 1] ?? 0) || starts[at] === starts[at - 1]).toBe(true);
        }
        expect([...reused.ids.subarray(0, count)]).toEqual(ids(text));
      }),
      runs,
    );
  });

  test('Unicode form and case never change the ids', () => {
    fc.assert(
      fc.property(from('aenäöåéñçßİǘệøσёйがパ한好ﬁＡ１ .!'), (text) => {
        for (const form of ['NFC', 'NFD', 'NFKC', 'NFKD']) expect(ids(text.normalize(form))).toEqual(ids(text));
        expect(ids(text.toUpperCase())).toEqual(ids(text));
      }),
      runs,
    );
  });
});

test('every Korean syllable reads as the letters that Unicode decomposes it to', () => {
  const syllables = Array.from({ length: 11_172 }, (_, at) => String.fromCharCode(0xac00 + at)).join(' ');
  const [composed, decomposed] = [syllables, syllables.normalize('NFD')].map((text) => scan(text));
  expect(composed.count).toBe(11_172);
  expect(composed.ids).toEqual(decomposed.ids);
});
