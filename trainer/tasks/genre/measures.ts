// What `explain` calls each measure, in the extractors' order: "below the mean | above the mean".
import { COMMON_WORDS, KEYWORDS } from '../../../shared/genre/paper-extractor.ts';
import { CLASS_NAMES } from './classes.ts';

const often = (things: string): string => `few ${things} | many ${things}`;
const listed = (list: string): string[] => list.split(/,\s+/);

const MARKS = listed(`exclamation marks, quotation marks, hash signs, dollar signs, per cent signs, ampersands,
  apostrophes, opening parentheses, closing parentheses, asterisks, plus signs, commas, hyphens and dashes, full stops,
  slashes, colons, semicolons, less-than signs, equals signs, greater-than signs, question marks, at signs,
  opening square brackets, backslashes, closing square brackets, carets, underscores, backticks, opening braces,
  vertical bars, closing braces, tildes`).map(often);

const SENTENCE_LENGTH = 'short sentences | long sentences';
const SENTENCE_SPREAD = 'sentences of even length | sentences of uneven length';
const PARAGRAPH_LENGTH = 'short paragraphs | long paragraphs';
const SINGLES = often('one-sentence paragraphs');

export const DEFAULT_MEASURES: string[] = [
  ...MARKS,
  ...listed(`numbers, years, list markers such as (a), capitalised words, runs of capitalised words, words in capitals,
    short words, long words, symbols and emoji, links, section signs, ellipses, quotations closed by a comma,
    repeated words`).map(often),
  SENTENCE_LENGTH,
  SENTENCE_SPREAD,
  often('very short sentences'),
  'much punctuation | little punctuation',
  PARAGRAPH_LENGTH,
  SINGLES,
  often('headings and list items'),
  ...Object.values(CLASS_NAMES).map(often),
];

export const PAPER_MEASURES: string[] = [
  ...MARKS,
  'a short text | a long text',
  SENTENCE_LENGTH,
  SENTENCE_SPREAD,
  PARAGRAPH_LENGTH,
  'paragraphs of even length | paragraphs of uneven length',
  SINGLES,
  'few sentences that stand alone | many sentences that stand alone',
  'one-sentence paragraphs near the middle | one-sentence paragraphs near the ends',
  'a narrow vocabulary | a varied vocabulary',
  often('numbers'),
  'keywords that come late | keywords that come early',
  ...Array.from({ length: KEYWORDS }, (_, rank) => `a weak keyword no. ${rank + 1} | a strong keyword no. ${rank + 1}`),
  ...Array.from({ length: COMMON_WORDS }, (_, rank) => often(`uses of the language's common word no. ${rank + 1}`)),
];
