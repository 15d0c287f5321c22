// Which words of a language get a place in the space.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { increase } from '../../../shared/base/increase.ts';
import type { Source } from '../../../shared/bundle/manifest.ts';
import { keyOf } from '../../../shared/linear/feature-table.ts';
import { alphabetOf } from '../../../shared/text/alphabet.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { GLYPH, KIND, Tokens, WORD } from '../../../shared/text/tokens.ts';
import { argmax, groupBy, sum } from '../../../trainer/arrays.ts';
import { languageOf, variantsOf } from '../../../trainer/languages.ts';
import type { Word } from '../../../trainer/space/vocabulary.ts';

export const SUBTITLES: Source = {
  name: 'Word frequencies of OpenSubtitles 2018',
  credit: 'Hermit Dave',
  terms: 'CC BY-SA 4.0',
};

const MOST_WORDS = 45_000;
/** The sentences' part in a word's frequency. They are few, but closer than subtitles to what people write. */
const SENTENCE_SHARE = 0.3;
const MOST_GLYPHS = 14;
/** Where each syllable stands apart, two are one word if this share of the rarer one's uses are with the other. */
const BOUND_SHARE = 0.1;

type Counts = Map<string, number>;

const tokens = new Tokens();

/** OpenSubtitles' commonest words, with their counts. Some entries of Thai are whole phrases. */
export function subtitleWords(data: string, language: string): [string, number][] {
  const lines = String(gunzipSync(readFileSync(join(data, 'text', 'words', `${language}.tsv.gz`)))).split('\n');
  return lines.flatMap((line) => (line ? [[line.split('\t')[0], Number(line.split('\t')[1])]] : []));
}

function countWords(language: string, texts: readonly (readonly [string, number])[]): Counts {
  const segmenter = new Intl.Segmenter(language, { granularity: 'word' });
  const alphabet = alphabetOf(variantsOf(language));
  const counts: Counts = new Map();
  const pairs: Counts = new Map();
  for (const [text, times] of texts) {
    const { flags, starts, ends, count } = scan(text, tokens, alphabet);
    const spelt = (from: number, to = from): string => text.slice(starts[from], ends[to]);
    for (let at = 0, run = 0; at < count; at++) {
      if ((flags[at] & KIND) === WORD) increase(counts, spelt(at), times);
      if ((flags[at] & KIND) === WORD && at > 0 && (flags[at - 1] & KIND) === WORD)
        increase(pairs, spelt(at - 1, at), times);
      if ((flags[at] & KIND) !== GLYPH) run = at + 1;
      else if (at + 1 === count || (flags[at + 1] & KIND) !== GLYPH)
        for (const { segment } of segmenter.segment(spelt(run, at))) increase(counts, segment, times);
    }
  }
  for (const [pair, times] of languageOf(language).spacesSyllables ? pairs : []) {
    const rarer = Math.min(...pair.split(' ').map((syllable) => counts.get(syllable) ?? Infinity));
    if (times > 1 && times >= BOUND_SHARE * rarer) counts.set(pair, times);
  }
  return counts;
}

/** The teacher knows a word best as it is usually written. Subtitles are in lower case, and a rare word is likely a noun. */
function spellingOf(language: string, forms: readonly { word: string; share: number; isListed: boolean }[]): string {
  const likeliest = (some: typeof forms): string => some[argmax(some.map(({ share }) => share))].word;
  if (!languageOf(language).capitalisesNouns) return likeliest(forms).toLowerCase();
  const written = forms.filter(({ isListed }) => !isListed);
  const lower = written.filter(({ word }) => word === word.toLowerCase());
  return lower.length > 0 ? likeliest(lower) : likeliest(forms).replace(/^./, (first) => first.toUpperCase());
}

/** A language's commonest words, commonest first. */
export function chooseWords(data: string, language: string, sentences: readonly string[]): Word[] {
  const alphabet = alphabetOf(variantsOf(language));
  const listed = subtitleWords(data, language);
  const written = countWords(
    language,
    sentences.map((text) => [text, 1]),
  );
  // A word that one sentence has is much rarer than it looks.
  for (const [word, times] of written) written.set(word, times - 0.97);
  const forms = [countWords(language, listed), written].flatMap((counts, at) => {
    const scale = (at === 0 ? 1 - SENTENCE_SHARE : SENTENCE_SHARE) / sum([...counts.values()]);
    return Array.from(counts, ([word, times]) => ({ word, share: times * scale, isListed: at === 0 }));
  });
  const isWord = ({ word }: { word: string }): boolean =>
    /^\p{L}/u.test(word) && scan(word, tokens, alphabet).count <= MOST_GLYPHS;
  return [...groupBy(forms.filter(isWord), ({ word }) => keyOf(idOf(word, alphabet))).values()]
    .map((own) => ({ spelling: spellingOf(language, own), share: sum(own.map(({ share }) => share)) }))
    .sort((a, b) => b.share - a.share)
    .slice(0, MOST_WORDS);
}
