import { MAX_PHRASE } from '../../../shared/sentiment/roles.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { GLYPH, KIND } from '../../../shared/text/tokens.ts';
import { languageOf } from '../../../trainer/languages.ts';
import type { TrainingRow } from '../../../trainer/pipeline/job.ts';

const ENTRY_WEIGHT = 15;
const NEGATED_WEIGHT = 4;

/** Shorter words too often turn into other words. */
const SHORTEST_RESPELT = 5;

function spellings(lang: string, word: string): string[] {
  const keyboards = word.length < SHORTEST_RESPELT ? [] : languageOf(lang).letters.keyboards;
  return [...new Set([word, ...keyboards.map((keys) => word.replace(/./gu, (letter) => keys[letter] ?? letter))])];
}

function holdsNegator(lang: string, phrase: string): boolean {
  const { negators, postnegators, circumnegators } = languageOf(lang).cues;
  const pad = (text: string): string => ((scan(phrase).flags[0] & KIND) === GLYPH ? text : ` ${text} `);
  return [negators, postnegators, circumnegators].flat().some((word) => pad(phrase).includes(pad(word)));
}

/** What one listed word teaches: its own polarity, in each of its spellings, and the opposite when it is negated. */
export function entriesOf(label: string, lang: string, word: string): TrainingRow[] {
  const { count } = scan(word);
  // A dictionary makes a few words of many glyphs.
  if (count === 0 || (count > MAX_PHRASE && languageOf(lang).letters.dependent.length === 0)) return [];
  const plain = { label, lang, source: 'written words', weight: ENTRY_WEIGHT, entry: 'entry' as const };
  const entries: TrainingRow[] = spellings(lang, word).map((text) => ({ ...plain, text }));
  if (/\p{L}/u.test(word) && !holdsNegator(lang, word)) {
    const opposite = label === 'positive' ? 'negative' : 'positive';
    entries.push({ ...plain, label: opposite, text: word, weight: NEGATED_WEIGHT, entry: 'negated entry' });
  }
  return entries;
}
