import { expect, test } from 'vitest';
import { Dictionary } from './dictionary.ts';

const dictionary = (...entries) => new Dictionary(entries.map((entry) => entry.split('=')));

test('the longest phrase wins, then the first entry, whatever the case', () => {
  const spanish = dictionary('ice=hielo', 'ice cream=helado', 'good=bueno', 'good=bien');
  expect(spanish.translate(' GOOD ice cream,\nno Ice! constructor ')).toBe(' bueno helado,\nno hielo! constructor ');
});

test('spaces follow the new script', () => {
  expect(dictionary('很=very', '好看=nice').translate('很好看啊啊！')).toBe('very nice 啊啊！');
  expect(dictionary('very=很', 'nice=好看').translate('very nice iPod')).toBe('很好看 iPod');
});
