import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { locate } from '../../library/locate.ts';
import { Bundle } from '../bundle/bundle.ts';
import { scan } from '../text/scanner.ts';
import { Detector } from './detector.ts';
import { PROFILES_FILE } from './profiles.ts';

const bundle = await Bundle.open(locate('languages'));
const detector = await Detector.open(bundle, []);
const detect = (text) => detector.detect(scan(text));
const closest = (text, candidates) => detector.closest(scan(text), candidates);
const cases = (byLanguage) =>
  Object.entries(byLanguage).flatMap(([language, texts]) => texts.map((text) => [text, language]));

const SENTENCES = {
  da: 'Pakken kom først efter tre uger, og så var æsken gået i stykker.',
  de: 'Das Gerät ließ sich schon nach zwei Wochen nicht mehr einschalten.',
  en: 'The kettle stopped working after a fortnight and nobody would help.',
  es: 'La habitación era pequeña y el baño olía bastante a humedad.',
  fr: "J'ai reçu le colis très tôt, mais l'écran était déjà fêlé.",
  it: 'La stanza era piccola e il caffè della colazione è sempre freddo.',
  pt: 'A encomenda não chegou e ninguém me dá uma explicação.',
  sv: 'Paketet kom först efter tre veckor och då var lådan sönder.',
  ja: '届いた時には箱が壊れていて、とても残念でした。',
  zh: '收到的时候盒子已经坏了，客服也不理人。',
  nl: 'De doos was kapot en niemand van de winkel wilde mij helpen.',
  no: 'Pakken kom ikke før etter tre uker, og da var esken blitt ødelagt.',
  pl: 'Paczka przyszła po trzech tygodniach i była zniszczona.',
  ru: 'Посылка пришла через три недели, и коробка была порвана.',
  uk: 'Посилка прийшла за три тижні, і коробка була розірвана.',
};
const sentence = fc.constantFrom(...Object.entries(SENTENCES));
const seeded = { seed: 4, numRuns: 1000 };

test('the bundle names 45 languages in at most 210 KB', async () => {
  expect(bundle.manifest.languages).toHaveLength(45);
  const manifest = gzipSync(readFileSync('models/languages/model.json'));
  expect(manifest.length + (await bundle.read(PROFILES_FILE)).length).toBeLessThanOrEqual(210_000);
});

describe('names', () => {
  test.each(
    cases({
      ar: ['أريد أن أشاهد The Long Night Of Shadows'],
      it: ['Vorrei ascoltare Walking Home With You Tonight'],
      en: ['Very Good Little Product', 'I stayed at the Palacio De Las Flores'],
    }),
  )('the words around a title, in %j, as %s', (text, language) => expect(detect(text)).toBe(language));

  test.each(
    cases({
      da: ['Tak for hjælpen', 'Hurtig levering'],
      de: ['Sehr gut!', 'Nie wieder', 'Schrott'],
      en: ['Love it', 'Not worth it', 'Great ¯\\_(ツ)_/¯', 'The 麻婆豆腐 was great'],
      es: ['Muy bueno', 'No sirve para nada'],
      fr: ['Très déçu', 'Rien à dire'],
      it: ['Pessimo acquisto', 'Da non comprare', 'Tutto a posto'],
      pt: ['Péssimo', 'Não presta'],
      sv: ['Jättebra!', 'Tack för hjälpen'],
    }),
  )('the short review %j as %s', (text, language) => expect(detect(text)).toBe(language));

  test.each(
    cases({
      zh: [
        '差',
        '一般',
        '品質很好',
        '這間飯店不錯',
        'iPhone 15 Pro Max 很好',
        'xbox series 好用',
        'iPhone app 很好',
        '好吃の蛋糕真的很不错',
      ],
      ja: ['いいね', 'ｲﾏｲﾁ', '最悪', '即日発送感謝', '東京都知事選挙', '営業利益減少', 'Amazon Primeで購入'],
    }),
  )('%j as %s', (text, language) => expect(detect(text)).toBe(language));

  test.each(
    cases({
      ka: ['ძალიან კარგი'],
      bn: ['খুব ভালো'],
      ta: ['மிகவும் நல்லது'],
      km: ['ល្អណាស់'],
      ko: ['굿'],
      mis: ['ᏣᎳᎩ ᎦᏬᏂᎯᏍᏗ'],
    }),
  )('%j by its script, as %s', (text, language) => expect(detect(text)).toBe(language));

  test.each(Object.entries(SENTENCES))('%s however it is typed', (language, text) => {
    const bare = text.normalize('NFD').replace(/[\u0300-\u036f]/g, '');
    const variants = [
      text,
      text.toUpperCase(),
      text.normalize('NFD'),
      bare,
      `@shop ${text} https://example.com/the/best`,
    ];
    expect(variants.map(detect)).toEqual(variants.map(() => language));
  });
});

describe('text that does not tell', () => {
  test.each([
    'Top!',
    'ok',
    'OK!!',
    'Super',
    'wow',
    '👍',
    '5/5',
    '...',
    'ಠ_ಠ',
    'https://example.de/sehr/gut',
    'Top! '.repeat(50),
  ])('%j is und', (text) => expect(detect(text)).toBe('und'));

  test('is read in the closest of the candidates', () => {
    expect(closest('👍', ['da', 'en', 'zh'])).toBe('en');
    expect(closest('👍', ['ja', 'zh'])).toBe('ja');
    expect(closest('ok', ['xx', 'yy'])).toBe('xx');
    expect(closest('excelente', ['de', 'en', 'pt'])).toBe('pt');
  });
});

describe('properties', () => {
  test('repeating a text keeps its language', () => {
    const property = fc.property(sentence, fc.integer({ min: 1, max: 120 }), ([language, text], times) => {
      expect(detect(`${text} `.repeat(times))).toBe(language);
    });
    fc.assert(property, seeded);
  });

  test('a short foreign opening does not decide', () => {
    const property = fc.property(
      sentence,
      sentence,
      fc.integer({ min: 8, max: 40 }),
      ([, opening], [language, text], times) => {
        expect(detect(`${opening} ${`${text} `.repeat(times)}`)).toBe(language);
      },
    );
    fc.assert(property, seeded);
  });

  test('a sentence is found among thousands of emoji and numbers', () => {
    const padding = fc.integer({ min: 0, max: 3000 }).map((times) => '👍 12, '.repeat(times));
    const property = fc.property(padding, padding, (before, after) => {
      expect(detect(before + SENTENCES.de + after)).toBe('de');
    });
    fc.assert(property, { ...seeded, numRuns: 30 });
  });

  test('any string gets a code, whatever was read before', () => {
    const anything = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 60 }),
      fc.string({ unit: 'grapheme' }),
      fc.string(),
    );
    const property = fc.property(anything, anything, (text, other) => {
      const language = detect(text);
      expect(language).toMatch(/^[a-z]{2,3}$/);
      expect(['de', 'sv']).toContain(closest(other, ['de', 'sv']));
      expect(detect(text)).toBe(language);
    });
    fc.assert(property, seeded);
  });
});
