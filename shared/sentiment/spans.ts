// Where a feature first occurs: `first token << SPAN_BITS | NEGATED | number of tokens`.
export const SPAN_BITS = 4;
/** The feature's own row stands under a negator. */
export const NEGATED = 1 << 3;
/** A subword spans 0 tokens. */
export const SPAN_LENGTH = 7;
export const NO_SPAN = -1;
