import { MAX_PHRASE } from '../../../shared/sentiment/roles.ts';
import { scan } from '../../../shared/text/scanner.ts';
import { listOf } from '../../../trainer/languages/facts.ts';
import { factsOf } from '../../../trainer/languages/index.ts';
import type { WeightedExample } from '../../../trainer/tasks/sentiment/views.ts';

const ENTRY_WEIGHT = 20;
const NEGATED_WEIGHT = 4;

/** How letters that the scanner keeps apart are typed on a keyboard without them. */
const PLAIN_SPELLINGS: Record<string, Record<string, string>[]> = {
  da: [
    { æ: 'ae', ø: 'oe', å: 'aa' },
    { æ: 'ae', ø: 'o', å: 'a' },
  ],
  de: [
    { ä: 'ae', ö: 'oe', ü: 'ue' },
    { ä: 'a', ö: 'o', ü: 'u' },
  ],
  sv: [{ ä: 'a', ö: 'o', å: 'a' }],
};
/** Shorter words too often turn into other words. */
const SHORTEST_RESPELT = 5;

function spellings(lang: string, word: string): string[] {
  const keyboards = word.length < SHORTEST_RESPELT ? [] : (PLAIN_SPELLINGS[lang] ?? []);
  return [...new Set([word, ...keyboards.map((keys) => word.replace(/./gu, (letter) => keys[letter] ?? letter))])];
}

function holdsNegator(lang: string, phrase: string): boolean {
  const { negators, postnegators, circumnegators } = factsOf(lang);
  const pad = (text: string): string => (lang === 'zh' || lang === 'ja' ? text : ` ${text} `);
  return [negators, postnegators, circumnegators]
    .flatMap((list) => listOf(list))
    .some((word) => pad(phrase).includes(pad(word)));
}

/** What one listed word teaches: its own polarity, in each of its spellings, and the opposite when it is negated. */
export function entriesOf(label: string, lang: string, word: string): WeightedExample[] {
  const { count } = scan(word);
  if (count === 0 || count > MAX_PHRASE) return [];
  const plain = { label, lang, source: 'written words', weight: ENTRY_WEIGHT, isEntry: true };
  const entries: WeightedExample[] = spellings(lang, word).map((text) => ({ ...plain, text }));
  if (/\p{L}/u.test(word) && !holdsNegator(lang, word)) {
    const opposite = label === 'positive' ? 'negative' : 'positive';
    entries.push({ ...plain, label: opposite, text: word, weight: NEGATED_WEIGHT, isNegated: true });
  }
  return entries;
}
