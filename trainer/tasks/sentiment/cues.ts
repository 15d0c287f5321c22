import { UNDETERMINED } from '../../../shared/language/tags.ts';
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
import { languageOf } from '../../languages.ts';

/** The words that must not sway a polar model. */
export const mutedPhrases = (language: string): string[] =>
  [UNDETERMINED, language].flatMap((code) => languageOf(code).identity);

/** A language's cue phrases with their roles. Of two roles for one phrase, the later stands. */
export function cuesOf(language: string, use: { cues: boolean; mutesIdentity: boolean }): [string, number][] {
  const { cues } = languageOf(use.cues ? language : UNDETERMINED);
  const groups: [string[], number][] = [
    [cues.fillers, FILLER],
    [use.mutesIdentity ? mutedPhrases(language) : [], IDENTITY],
    [[...',;:()', ...cues.conjunctions], CLAUSE_END],
    [[...'.!。'], SENTENCE_END],
    [['?'], QUESTION_END],
    [cues.plain, PLAIN],
    [cues.asides, ASIDE],
    [cues.contrasts, CONTRAST],
    [cues.negators, NEGATOR],
    [cues.postnegators, POSTNEGATOR],
    [cues.circumnegators, CIRCUMNEGATOR],
    [cues.farNegators, FAR_NEGATOR],
    [cues.farPostnegators, FAR_POSTNEGATOR],
    [cues.denials, DENIAL],
    [cues.subordinators.map((word) => `, ${word}`), PLAIN],
  ];
  return groups.flatMap(([phrases, cue]) => phrases.map((phrase): [string, number] => [phrase, cue]));
}
