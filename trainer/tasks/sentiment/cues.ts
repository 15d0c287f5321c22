import {
  ASIDE,
  CIRCUMNEGATOR,
  CLAUSE_END,
  CONTRAST,
  DENIAL,
  FAR_NEGATOR,
  FAR_POSTNEGATOR,
  FILLER,
  IDENTITY,
  NEGATOR,
  PLAIN,
  POSTNEGATOR,
  QUESTION_END,
  SENTENCE_END,
} from '../../../shared/sentiment/roles.ts';
import { listOf } from '../../languages/facts.ts';
import { FIRST_NAMES, IDENTITY_WORDS } from '../../languages/identity.ts';
import { factsOf } from '../../languages/index.ts';
import type { SentimentOptions } from './options.ts';

/** The words that must not sway a polar model. */
export const mutedPhrases = (language: string): string[] => [
  ...listOf(FIRST_NAMES),
  ...listOf(IDENTITY_WORDS[language]),
];

/** A language's cue phrases with their roles. Of two roles for one phrase, the later stands. */
export function cuesOf(language: string, { cues, mutesIdentity }: SentimentOptions): [string, number][] {
  const facts = cues ? factsOf(language) : {};
  const groups: [string[], number][] = [
    [listOf(facts.fillers), FILLER],
    [mutesIdentity ? mutedPhrases(language) : [], IDENTITY],
    [[...',;:()', ...listOf(facts.conjunctions)], CLAUSE_END],
    [[...'.!。'], SENTENCE_END],
    [['?'], QUESTION_END],
    [listOf(facts.plain), PLAIN],
    [listOf(facts.asides), ASIDE],
    [listOf(facts.contrasts), CONTRAST],
    [listOf(facts.negators), NEGATOR],
    [listOf(facts.postnegators), POSTNEGATOR],
    [listOf(facts.circumnegators), CIRCUMNEGATOR],
    [listOf(facts.farNegators), FAR_NEGATOR],
    [listOf(facts.farPostnegators), FAR_POSTNEGATOR],
    [listOf(facts.denials), DENIAL],
    [listOf(facts.subordinators).map((word) => `, ${word}`), PLAIN],
  ];
  return groups.flatMap(([phrases, cue]) => phrases.map((phrase): [string, number] => [phrase, cue]));
}

/** The characters that a language's other script writes differently, and what each stands for. */
export async function scriptVariantsOf(language: string): Promise<[string, string] | undefined> {
  if (language !== 'zh') return undefined;
  const simplify = (await import('opencc-js/t2cn')).Converter({ from: 't', to: 'cn' });
  const pairs = Array.from({ length: 0x5200 }, (_, index) => String.fromCharCode(0x4e00 + index))
    .map((character) => [character, simplify(character)])
    .filter(([from, to]) => to !== from && /^[\u4e00-\u9fff]$/.test(to));
  return [pairs.map(([from]) => from).join(''), pairs.map(([, to]) => to).join('')];
}
