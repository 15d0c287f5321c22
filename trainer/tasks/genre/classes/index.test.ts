import { expect, test } from 'vitest';
import { DefaultExtractor } from '../../../../shared/genre/default-extractor.ts';
import { STRUCTURE_MEASURES } from '../../../../shared/genre/structure.ts';
import { keyOf } from '../../../../shared/linear/feature-table.ts';
import { scan } from '../../../../shared/text/scanner.ts';
import { DEFAULT_MEASURES } from '../measures.ts';
import { tableOf } from '../vocabulary.ts';
import { classMembers, WORD_CLASSES } from './index.ts';
import { CLASS_NAMES } from './names.ts';

test('every measure has a name', () => {
  expect(DEFAULT_MEASURES).toHaveLength(STRUCTURE_MEASURES + Object.keys(CLASS_NAMES).length);
});

test.each(Object.keys(WORD_CLASSES))(
  'the extractor can match every entry of %s, and none is in two classes',
  (language) => {
    const table = tableOf(new Map(classMembers(language).map(([id, wordClass]) => [keyOf(id), wordClass])));
    const extractor = new DefaultExtractor(table, new Set(), DEFAULT_MEASURES.length);
    const unmatched = Object.keys(CLASS_NAMES).flatMap((name, index) =>
      WORD_CLASSES[language][name].split(' ').filter((entry) => {
        const tokens = scan(entry.replace('_', ' ').replace('*', 'qq'));
        return !(extractor.extract(tokens, 0, tokens.count).values[STRUCTURE_MEASURES + index] > 0);
      }),
    );
    expect(unmatched).toEqual([]);
  },
);
