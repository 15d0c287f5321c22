/** How features are extracted. A bundle's own settings are in its `model.json`, under `features`. */
export type SentimentSettings = {
  /** Count every occurrence of a feature (term frequency), not just its first. */
  repeats: boolean;
  /** How many words a negator reaches, and how far back one does that reaches both ways. Two glyphs make a word. */
  reachAfter: number;
  reachBefore: number;
  /** The value that a negated word keeps, beside its negation feature: below zero it counts against its meaning. */
  negated: number;
  /** The values of words before and after a contrast, and in an aside. */
  beforeContrast: number;
  afterContrast: number;
  aside: number;
  /** Whether a bare "no" or "but it wasn't" negates the question or clause before it. */
  denials: boolean;
  /** Whether a space ends a clause in a script that has none between its words. */
  pauses?: boolean;
  /** The value of each letter 4-gram of an unknown word. A known word has its own folded into its weights. */
  subword: number;
  /** Values are divided by (damping + Σ value²) ^ lengthPower. */
  damping: number;
  lengthPower: number;
};
