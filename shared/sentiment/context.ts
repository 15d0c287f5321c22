import { type Matches, SPAN_BITS, SPAN_LENGTH } from './matches.ts';
import {
  ASIDE,
  CIRCUMNEGATOR,
  CLAUSE_END,
  CONTRAST,
  FILLER,
  NEGATOR,
  POSTNEGATOR,
  QUESTION_END,
  SENTENCE_END,
} from './roles.ts';
import type { SentimentSettings } from './settings.ts';

const NONE = -1;

/**
 * Follows negation, contrast and asides through a text. It sets the value of what comes next, and revises earlier
 * matches when a cue looks back. Positions are indexes into the matches, unless they are called tokens.
 */
export class Context {
  /** The value of a match that is not negated. */
  weight = 1;
  /** Tokens before this one are negated. */
  negatedTo = 0;
  /** How many tokens of this clause are cues that say nothing themselves. */
  private emptyTokens = 0;
  private hasNegator = false;
  private sentenceWeight = 1;
  private hasContrast = false;
  private clause = 0;
  private clauseToken = 0;
  private sentence = 0;
  private previousSentence = 0;
  /** The start of the question or conceded part that this clause could deny. */
  private deniable = NONE;

  constructor(
    private readonly settings: SentimentSettings,
    private readonly matches: Matches,
  ) {}

  reset(token: number): void {
    this.deniable = NONE;
    this.sentence = 0;
    this.endSentence(token, token, false);
  }

  /** Takes in a cue on tokens `start` to `end`, whose own matches begin at `own`. A glyph is half a word wide. */
  meet(cue: number, start: number, end: number, own: number, tokensPerWord: number): void {
    if (cue === FILLER) this.emptyTokens += end - start;
    else if (cue === CLAUSE_END) this.endClause(start, end);
    else if (cue === SENTENCE_END || cue === QUESTION_END) this.endSentence(start, end, cue === QUESTION_END);
    else if (cue === NEGATOR || cue === POSTNEGATOR || cue === CIRCUMNEGATOR)
      this.negate(cue, start, end, own, tokensPerWord);
    else if (cue === CONTRAST) this.contrast(start, end, own);
    else if (cue === ASIDE) this.weight = this.sentenceWeight * this.settings.aside;
  }

  endSentence(start: number, end: number, isQuestion: boolean): void {
    const { count } = this.matches;
    // "?!" and "..." end one sentence.
    const isEmpty = start === this.clauseToken && this.clause === this.sentence && count > 0;
    const question = isQuestion ? this.sentence : NONE;
    const pending = this.deniable;
    this.sentenceWeight = 1;
    this.hasContrast = false;
    this.endClause(start, end);
    this.deniable = isEmpty ? pending : question;
    if (!isEmpty) this.previousSentence = this.sentence;
    this.sentence = count;
  }

  private endClause(start: number, end: number): void {
    const isBare = this.emptyTokens === start - this.clauseToken;
    if (this.deniable !== NONE && isBare && this.hasNegator && this.settings.denials) this.deny();
    if (!isBare || this.hasNegator) this.deniable = NONE;
    this.clause = this.matches.count;
    this.clauseToken = end;
    this.emptyTokens = 0;
    this.hasNegator = false;
    this.negatedTo = 0;
    this.weight = this.sentenceWeight;
  }

  /** "Is it good? No." means "It is not good." */
  private deny(): void {
    const { values, spans, count } = this.matches;
    for (let at = this.deniable; at < this.clause; at++) {
      values[at] = -Math.sign(values[at]) * (spans[at] & SPAN_LENGTH ? 2 : 2 * this.settings.subword);
    }
    this.matches.scale(this.clause, count, this.settings.aside);
  }

  private negate(cue: number, start: number, end: number, own: number, tokensPerWord: number): void {
    const { values, spans } = this.matches;
    this.emptyTokens += end - start;
    this.hasNegator = true;
    // "ne … jamais" and "don't … never" negate once, and a negator's own phrases are never negated.
    for (let at = own; at < this.matches.count; at++) values[at] = Math.abs(values[at]);
    if (cue !== NEGATOR) {
      const firstToken = start - this.settings.reachBefore * tokensPerWord;
      for (let at = own - 1; at >= this.clause && spans[at] >> SPAN_BITS >= firstToken; at--) {
        if ((spans[at] >> SPAN_BITS) + (spans[at] & SPAN_LENGTH) <= start) values[at] = -Math.abs(values[at]);
      }
    }
    this.negatedTo = cue === POSTNEGATOR ? 0 : end + this.settings.reachAfter * tokensPerWord;
  }

  private contrast(start: number, end: number, own: number): void {
    const conceded = own === this.sentence ? this.previousSentence : this.sentence;
    if (!this.hasContrast) this.matches.scale(conceded, own, this.settings.beforeContrast);
    this.sentenceWeight = this.settings.afterContrast;
    this.endClause(start, end);
    if (!this.hasContrast) this.deniable = conceded;
    this.hasContrast = true;
  }
}
