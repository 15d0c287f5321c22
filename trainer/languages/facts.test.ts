import { expect, test } from 'vitest';
import { MAX_PHRASE } from '../../shared/sentiment/roles.ts';
import { scan } from '../../shared/text/scanner.ts';
import { cuesOf } from '../tasks/sentiment/cues.ts';
import { defaultOptions } from '../tasks/sentiment/options.ts';

test.each(['da', 'de', 'en', 'es', 'fr', 'it', 'ja', 'pt', 'sv', 'zh'])(
  'every cue of %s fits in a phrase',
  (language) => {
    const phrases = cuesOf(language, defaultOptions(['negative', 'positive'])).map(([phrase]) => phrase);
    expect(phrases.length).toBeGreaterThan(200);
    expect(phrases.filter((phrase) => scan(phrase).count > MAX_PHRASE)).toEqual([]);
  },
);
