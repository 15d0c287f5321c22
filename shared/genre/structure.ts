import { PLAIN } from '../text/alphabet.ts';
import { CLASS, MARK } from '../text/characters.ts';
import { endsSentence, startsParagraph } from '../text/sentences.ts';
import {
  ACCENTED,
  AFTER_LINE,
  CAPITALISED,
  GLYPH,
  HAS_APOSTROPHE,
  HAS_LOWER_CASE,
  KIND,
  LINK,
  NUMBER,
  PUNCT,
  type Tokens,
  WORD,
} from '../text/tokens.ts';
import { GLYPH_WORDS, MARK_INDEX, MARKS } from './extractor.ts';
import { Lengths } from './lengths.ts';

/** The rates that follow the marks' among the measures. trainer/tasks/genre/measures.ts names them all. */
const NUMBERS = MARKS.length;
const YEARS = NUMBERS + 1;
const BRACKETED = NUMBERS + 2;
const CAPITALS = NUMBERS + 3;
const NAMES = NUMBERS + 4;
const SHOUTS = NUMBERS + 5;
const SHORT_WORDS = NUMBERS + 6;
const LONG_WORDS = NUMBERS + 7;
const SYMBOLS = NUMBERS + 8;
const LINKS = NUMBERS + 9;
const SECTIONS = NUMBERS + 10;
const ELLIPSES = NUMBERS + 11;
const QUOTED = NUMBERS + 12;
const REPEATS = NUMBERS + 13;
const RATES = NUMBERS + 14;
/** The measures of paragraphs come last, and are NaN in a text that has no breaks. */
export const FIRST_LAYOUT = RATES + 4;
export const STRUCTURE_MEASURES = FIRST_LAYOUT + 3;

const counts = new Int32Array(RATES);

/** An accent may be a character of its own. */
function lettersIn({ text, starts, ends }: Tokens, at: number): number {
  let letters = 0;
  for (let i = starts[at]; i < ends[at]; i++) if ((PLAIN.entryOf(text.charCodeAt(i)) & CLASS) !== MARK) letters++;
  return letters;
}

/**
 * Writes the measures that mean the same in any language into `values`, and returns the text's length in words.
 * None grows with that length. Rates are given as square roots, which evens out their variance.
 */
export function measureStructure(
  tokens: Tokens,
  from: number,
  to: number,
  abbreviations: ReadonlySet<number>,
  repeats: number,
  values: Float32Array,
): number {
  const { ids, flags, starts, ends } = tokens;
  const sentences = new Lengths();
  const paragraphs = new Lengths();
  counts.fill(0);
  counts[REPEATS] = repeats;
  let size = 1;
  let shortWords = 0;
  let longWords = 0;
  let sentenceStart = from;
  let paragraphStart = from;
  let stopsBeforeParagraph = 0;
  let singles = 0;
  let unfinished = 0;
  let shortSentences = 0;
  let longestSentence = 0;
  for (let at = from; at < to; at++) {
    const flag = flags[at];
    const kind = flag & KIND;
    if (flag & AFTER_LINE && at > from && startsParagraph(tokens, at)) {
      paragraphs.add(at - paragraphStart);
      if (at - sentenceStart > 1) unfinished++;
      else if (sentences.count - stopsBeforeParagraph === 1) singles++;
      paragraphStart = at;
      stopsBeforeParagraph = sentences.count;
    }
    if (kind === WORD) {
      const length = flag & ACCENTED ? lettersIn(tokens, at) : ends[at] - starts[at];
      size++;
      // A branch on a word's length would often be mispredicted.
      shortWords += Number(length <= 3);
      longWords += Number(length >= 9);
      if (flag & HAS_APOSTROPHE) counts[MARK_INDEX[39]]++;
      if (!(flag & CAPITALISED) || at === sentenceStart) continue;
      if (flag & HAS_LOWER_CASE) counts[flags[at - 1] & CAPITALISED ? NAMES : CAPITALS]++;
      else if (length > 1) counts[SHOUTS]++;
    } else if (kind === GLYPH) {
      size += GLYPH_WORDS;
    } else if (kind === NUMBER) {
      size++;
      counts[ends[at] - starts[at] === 4 ? YEARS : NUMBERS]++;
    } else if (kind === PUNCT) {
      const id = ids[at] === 0x3002 ? 46 : ids[at];
      const previous = at > from ? ids[at - 1] : 0;
      if (id === 46 && previous === 46) counts[ELLIPSES]++;
      else if (id < 128) counts[MARK_INDEX[id]]++;
      else counts[id === 0xa7 ? SECTIONS : SYMBOLS]++;
      if (id === 41 && previous > 47 && previous < 123 && (flags[at - 1] & KIND) !== PUNCT) counts[BRACKETED]++;
      if (id + previous === 34 + 44 && (id === 34 || id === 44)) counts[QUOTED]++;
      if (!endsSentence(tokens, at, abbreviations)) continue;
      const length = at + 1 - sentenceStart;
      sentences.add(length);
      if (length <= 8) shortSentences++;
      longestSentence = Math.max(longestSentence, length);
      sentenceStart = at + 1;
    } else {
      counts[kind === LINK ? LINKS : SYMBOLS]++;
    }
  }
  if (sentences.count === 0 || to - sentenceStart > longestSentence) sentences.add(to - sentenceStart);

  counts[SHORT_WORDS] = shortWords;
  counts[LONG_WORDS] = longWords;
  for (let id = 0; id < RATES; id++) values[id] = Math.sqrt(counts[id] / size);
  values[RATES] = Math.log(sentences.mean);
  values[RATES + 1] = sentences.deviation / sentences.mean;
  values[RATES + 2] = shortSentences / sentences.count;
  values[RATES + 3] = size / (to - from + 1);
  values[FIRST_LAYOUT] = paragraphs.count ? Math.log(paragraphs.mean) : Number.NaN;
  values[FIRST_LAYOUT + 1] = singles / paragraphs.count;
  values[FIRST_LAYOUT + 2] = unfinished / paragraphs.count;
  return size;
}
