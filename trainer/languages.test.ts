import { expect, test } from 'vitest';
import { MAX_PHRASE } from '../shared/sentiment/roles.ts';
import { alphabetOf } from '../shared/text/alphabet.ts';
import { scan } from '../shared/text/scanner.ts';
import { idOf } from '../shared/text/spelling.ts';
import { DESCRIBED, languageOf, variantsOf } from './languages.ts';
import { cuesOf } from './tasks/sentiment/cues.ts';

test.each(DESCRIBED)('%s is valid, and each of its cues fits in a phrase', (language) => {
  const phrases = cuesOf(language, { cues: true, mutesIdentity: true }).map(([phrase]) => phrase);
  expect(phrases.filter((phrase) => scan(phrase).count > MAX_PHRASE)).toEqual([]);
  expect(languageOf(language).letters.variants.filter((pair) => pair.length < 2)).toEqual([]);
});

// One that lists contrasts gets no cues through the space. Exceptions to `negatorsStand` may be listed alone.
const withCues = DESCRIBED.filter((language) => {
  const { cues, negatorsStand } = languageOf(language);
  const exceptions = { before: cues.postnegators, after: cues.negators, either: [] }[negatorsStand];
  return Object.values(cues).flat().length > exceptions.length;
});

test.each(withCues)('%s, which lists cues, has negators and contrasts', (language) => {
  const { negators, postnegators, contrasts } = languageOf(language).cues;
  expect(Math.min(negators.length + postnegators.length, contrasts.length)).toBeGreaterThan(2);
});

const idsIn = (language, words) => new Set(words.map((word) => idOf(word, alphabetOf(variantsOf(language)))));

test.each([
  ['vi', ['ma', 'má', 'mà', 'mả', 'mã', 'mạ', 'tốt', 'tột', 'tót']],
  ['ru', ['мой', 'мои']],
  ['uk', ['мій', 'міи', 'мої', 'моі']],
  // It has no folder.
  ['mk', ['ќе', 'ке']],
])('%s keeps the marks that tell words apart, however they are typed', (language, words) => {
  expect(idsIn(language, words).size).toBe(words.length);
  const retyped = words.flatMap((word) => [word.normalize('NFD'), word.toUpperCase()]);
  expect(idsIn(language, retyped)).toEqual(idsIn(language, words));
});

test.each([
  ['fr', ['été', 'ete']],
  ['zh', ['無聊', '无聊']],
  ['sr', ['Љубазно', 'ljubazno', 'LJUBAZNO']],
  ['sr', ['ђубре', 'đubre', 'djubre']],
  ['sr', ['одлично', 'odlično', 'odlicno']],
  ['ar', ['أَفْضَل', 'أفضل', 'افضل', 'افـــضل', 'أفضل'.normalize('NFD')]],
  ['ar', ['سيئة', 'سييه', 'سيئة'.normalize('NFD'), 'ﺳﻴﺌﺔ']],
  ['fa', ['کیفیت', 'كيفيت']],
  ['fa', ['می‌خواهم', 'میخواهم']],
  ['ur', ['بہترین', 'بهترين']],
  ['he', ['שָׁלוֹם', 'שלום']],
  ['hi', ['\u095bरूर', 'ज\u093cरूर', 'जरूर']],
  ['hi', ['हूँ', 'हूं']],
  ['el', ['προϊόν', 'ΠΡΟΪΟΝ', 'προιον']],
  ['el', ['καλός', 'ΚΑΛΟΣ']],
  ['ko', ['좋아요', '좋아요'.normalize('NFD')]],
  ['tr', ['ışık', 'IŞIK', 'isik']],
  ['tr', ['iyi', 'İYİ']],
  ['ru', ['ещё', 'еще', 'ещё'.normalize('NFD')]],
])('%s reads %j as one word', (language, words) => {
  expect(idsIn(language, words).size).toBe(1);
});
