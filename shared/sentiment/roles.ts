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
/** "but": what follows outweighs what came before. */
export const CONTRAST = 4;
/** "although", "expected", "people say": the rest of the clause is not the writer's verdict. */
export const ASIDE = 5;
/** "it", "did", "at all": says nothing, as in the answer "it didn't". */
export const FILLER = 15;
/** "not only": holds a cue, but is none. */
export const PLAIN = 7;
/** A nationality, religion, gender or name: must not sway the answer. */
export const IDENTITY = 8;
export const CLAUSE_END = 9;
export const SENTENCE_END = 10;
export const QUESTION_END = 6;

/** A longer phrase in the table begins with this one. */
export const EXTENDS = 1 << 4;
/** Is no feature: it is in the table only as a cue, or as the start of a phrase. */
export const INERT_BIT = 5;
export const INERT = 1 << INERT_BIT;

/** The longest phrase, in tokens. */
export const MAX_PHRASE = 7;
