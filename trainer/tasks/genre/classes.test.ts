import { expect, test } from 'vitest';
import { DefaultExtractor } from '../../../shared/genre/default-extractor.ts';
import { STRUCTURE_MEASURES } from '../../../shared/genre/structure.ts';
import { keyOf, tableOf } from '../../../shared/linear/feature-table.ts';
import { alphabetOf } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { DESCRIBED, languageOf, variantsOf } from '../../languages.ts';
import { CLASS_NAMES, classMembers } from './classes.ts';
import { DEFAULT_MEASURES } from './measures.ts';

test('every measure has a name', () => {
  expect(DEFAULT_MEASURES).toHaveLength(STRUCTURE_MEASURES + Object.keys(CLASS_NAMES).length);
});

test.each(DESCRIBED.filter((language) => languageOf(language).classes))(
  'the extractor can match every entry of %s, and none is in two classes',
  (language) => {
    const { classes } = languageOf(language);
    const alphabet = alphabetOf(variantsOf(language));
    expect(Object.keys(classes)).toEqual(Object.keys(CLASS_NAMES));
    const table = tableOf(new Map(classMembers(language, alphabet).map(([id, wordClass]) => [keyOf(id), wordClass])));
    const extractor = new DefaultExtractor(table, new Set(), DEFAULT_MEASURES.length);
    const unmatched = Object.keys(CLASS_NAMES).flatMap((name, index) =>
      classes[name].filter((entry) => {
        const tokens = scan(entry.replace('_', ' ').replace('*', 'qq'), undefined, alphabet);
        return !(extractor.extract(tokens, 0, tokens.count).values[STRUCTURE_MEASURES + index] > 0);
      }),
    );
    expect(unmatched).toEqual([]);
  },
);
