/** What the trainer knows about a language. Each list is of words or phrases, separated by commas. */
export interface LanguageFacts {
  /** Negate the words after them. */
  negators?: string;
  /** Negate the words before them. */
  postnegators?: string;
  /** Negate both ways, in languages that put the negator after the verb. */
  circumnegators?: string;
  /** Negate the rest of their clause: negative subjects, and negated verbs of opinion. */
  farNegators?: string;
  /** Negate all of the clause before them. */
  farPostnegators?: string;
  /** Deny the question or expectation before them. */
  denials?: string;
  /** Hold a cue word without its meaning, as "not only" does. */
  plain?: string;
  /** What follows outweighs what came before. */
  contrasts?: string;
  /** Open a concession, an expectation or somebody else's opinion. */
  asides?: string;
  /** Words that, with a negator, make up a bare denial: "but it wasn't", "not at all". */
  fillers?: string;
  /** Follow a comma that spelling demands, and that does not end a negation. */
  subordinators?: string;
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
