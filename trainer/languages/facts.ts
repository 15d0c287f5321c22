/** What the trainer knows about a language. Each list is of words or phrases, separated by commas. */
export interface LanguageFacts {
  /** Negate the words after them. */
  negators?: string;
  /** Negate the words before them. */
  postnegators?: string;
  /** Negate both ways, in languages that put the negator after the verb. */
  circumnegators?: string;
  /** Hold a cue word without its meaning, as "not only" does. */
  plain?: string;
  /** What follows outweighs what came before. */
  contrasts?: string;
  /** Open a concession, an expectation or somebody else's opinion. */
  asides?: string;
  /** Words that, with a negator, make up a bare denial: "but it wasn't", "not at all". */
  fillers?: string;
  /** End a clause as a comma does. */
  conjunctions?: string;
  /** Are followed by a period that does not end the sentence. */
  abbreviations?: string;
  /** A capital letter does not mark a name. */
  capitalisesNouns?: boolean;
}

export const listOf = (list = ''): string[] =>
  list
    .split(',')
    .map((item) => item.trim())
    .filter(Boolean);
