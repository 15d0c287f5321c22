// What a row of the feature table does, beside carrying weights. Cue words are rows too, so that the runtime
// holds no language's facts, and context costs no look-up of its own.

/** The low bits: how the word or phrase changes those around it. */
export const CUE = 15;
/** "not": negates what follows. */
export const NEGATOR = 1;
/** "ない": negates what came before. */
export const POSTNEGATOR = 2;
/** "nicht": negates both ways. */
export const CIRCUMNEGATOR = 3;
/** "nobody", "don't think": negates the rest of the clause. */
export const FAR_NEGATOR = 4;
/** "とは思わない": negates all of the clause before it. */
export const FAR_POSTNEGATOR = 5;
/** "on the contrary": negates nothing but the question or expectation before it. The cues up to here can deny. */
export const DENIAL = 6;
/** "but": what follows outweighs what came before. */
export const CONTRAST = 7;
/** "although", "expected", "people say": the rest of the clause is not the writer's verdict. */
export const ASIDE = 8;
/** "not only": holds a cue, but is none. */
export const PLAIN = 9;
/** A nationality, religion, gender or name: must not sway the answer. */
export const IDENTITY = 10;
export const CLAUSE_END = 11;
export const SENTENCE_END = 12;
export const QUESTION_END = 13;
/** "it", "did", "at all": says nothing, as in the answer "it didn't". */
export const FILLER = 15;

/** A longer phrase in the table begins with this one. */
export const EXTENDS_BIT = 4;
export const EXTENDS = 1 << EXTENDS_BIT;
/** Is no feature: it is in the table only as a cue, or as the start of a phrase. */
export const INERT_BIT = 5;
export const INERT = 1 << INERT_BIT;

/** The longest phrase, in tokens. */
export const MAX_PHRASE = 7;
