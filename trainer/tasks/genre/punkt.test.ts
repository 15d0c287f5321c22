import { expect, test } from 'vitest';
import { idOf } from '../../../shared/text/spelling.ts';
import { learnAbbreviations } from './punkt.ts';

const documents = (texts) => texts.map((text, document) => ({ fresh: text, document }));
const TEXT = 'We met Mevr. Smit at the old mill. The mill was shut, so we all went on to see the sea. The sea was calm';

test('finds the word that always has a period, and not those that sometimes end a sentence', () => {
  expect(learnAbbreviations(documents(Array(8).fill(TEXT)))).toEqual([idOf('mevr')]);
});

test('ignores a word that fewer than three documents have', () => {
  expect(learnAbbreviations(documents([TEXT.repeat(4), TEXT.repeat(4)]))).toEqual([]);
});
