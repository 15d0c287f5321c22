import {
  ASIDE,
  CIRCUMNEGATOR,
  CLAUSE_END,
  CONTRAST,
  DENIAL,
  FAR_NEGATOR,
  FAR_POSTNEGATOR,
  IDENTITY,
  POSTNEGATOR,
  QUESTION_END,
  SENTENCE_END,
} from './roles.ts';
import type { SentimentSettings } from './settings.ts';
import { weights } from './window.ts';

const NONE = -1;
/** The most tokens in a bare denial, such as "non, ce n'est pas du tout le cas". */
const LONGEST_DENIAL = 9;
/** A denied clause is the writer's verdict, so it counts for more than it would under a negator. */
const DENIED = 2;
const FAR_REACH = 9;

/** Follows negation, contrast and asides through a text, from cue to cue, and writes the window's `weights`. */
export class Context {
  /** Weights are written up to here. */
  private settled = 0;
  private weight = 1;
  private sentenceWeight = 1;
  private negatedTo = 0;
  private negatorEnd = 0;
  private hasNegator = false;
  /** Whether this clause has spaces between its words, although its script needs none. */
  private isSpaced = false;
  private hasContrast = false;
  private hasAside = false;
  private clause = 0;
  private sentence = 0;
  private previousSentence = 0;
  /** The start of the question, expectation or conceded part that this clause could deny. */
  private deniable = NONE;

  /** `isBare` tells whether some tokens are all negators and fillers. */
  constructor(
    private readonly settings: SentimentSettings,
    private readonly isBare: (from: number, to: number) => boolean,
  ) {}

  reset(): void {
    this.settled = this.negatorEnd = this.clause = this.sentence = this.previousSentence = 0;
    this.weight = this.sentenceWeight = 1;
    this.negatedTo = 0;
    this.hasNegator = this.isSpaced = this.hasContrast = this.hasAside = false;
    this.deniable = NONE;
  }

  /** Takes in a cue on tokens `start` to `end`. A glyph is half a word wide. */
  meet(cue: number, start: number, end: number, tokensPerWord: number): void {
    this.settle(start);
    if (cue === CLAUSE_END) this.endClause(start, end);
    else if (cue === SENTENCE_END || cue === QUESTION_END) this.endSentence(start, end, cue === QUESTION_END);
    else if (cue < DENIAL) this.negate(cue, start, end, tokensPerWord);
    else if (cue === DENIAL) this.hasNegator = true;
    else if (cue === CONTRAST) this.contrast(start, end);
    else if (cue === ASIDE) this.setAside();
    else if (cue === IDENTITY) this.write(end, 0);
  }

  /** Takes in a space before this token, in a script that needs none. Right after a negator, it only parts words. */
  pause(at: number): void {
    this.isSpaced ||= at === this.negatorEnd && at < this.negatedTo;
    if (!this.isSpaced) this.meet(CLAUSE_END, at, at, 1);
  }

  private setAside(): void {
    this.weight = this.sentenceWeight * this.settings.aside;
    this.hasAside = true;
  }

  private settle(to: number): void {
    if (this.negatedTo > this.settled) this.write(Math.min(to, this.negatedTo), -this.weight);
    this.write(to, this.weight);
  }

  private write(to: number, value: number): void {
    if (value !== 1) for (let at = this.settled; at < to; at++) weights[at] = value;
    if (to > this.settled) this.settled = to;
  }

  private scale(from: number, to: number, factor: number): void {
    for (let at = from; at < to; at++) weights[at] *= factor;
  }

  private endSentence(start: number, end: number, isQuestion: boolean): void {
    // "?!" and "..." end one sentence.
    const isEmpty = start === this.sentence;
    const pending = this.deniable;
    this.sentenceWeight = 1;
    this.hasContrast = false;
    this.endClause(start, end);
    this.deniable = isEmpty ? pending : isQuestion || this.hasAside ? this.sentence : NONE;
    this.hasAside = false;
    if (!isEmpty) this.previousSentence = this.sentence;
    this.sentence = end;
  }

  private endClause(start: number, end: number): void {
    if (this.deniable !== NONE) {
      const isBare = start - this.clause <= LONGEST_DENIAL && this.isBare(this.clause, start);
      if (isBare && this.hasNegator && this.settings.denials) this.deny(start);
      if (!isBare || this.hasNegator) this.deniable = NONE;
    }
    this.clause = end;
    this.hasNegator = this.isSpaced = false;
    this.negatedTo = 0;
    this.weight = this.sentenceWeight;
  }

  /** "Is it good? No." means "It is not good." */
  private deny(end: number): void {
    for (let at = this.deniable; at < this.clause; at++) weights[at] = -Math.sign(weights[at]) * DENIED;
    this.scale(this.clause, end, this.settings.aside);
  }

  private negate(cue: number, start: number, end: number, tokensPerWord: number): void {
    const { settings, negatorEnd: previous } = this;
    this.negatorEnd = end;
    // A second negator ("ne … jamais") lengthens the negation, and is not negated itself.
    this.write(end, this.weight);
    this.hasNegator = true;
    const reach = cue === FAR_NEGATOR || cue === FAR_POSTNEGATOR ? FAR_REACH : settings.reachAfter;
    const looksBack = cue === POSTNEGATOR || cue === FAR_POSTNEGATOR;
    this.negatedTo = looksBack ? 0 : Math.max(this.negatedTo, end + reach * tokensPerWord);
    const back = looksBack ? reach : cue === CIRCUMNEGATOR ? settings.reachBefore : 0;
    const first = Math.max(this.clause, previous, start - back * tokensPerWord);
    for (let at = first; at < start; at++) weights[at] = -Math.abs(weights[at]);
  }

  private contrast(start: number, end: number): void {
    const isFirst = !this.hasContrast;
    const conceded = start === this.sentence ? this.previousSentence : this.sentence;
    this.sentenceWeight = this.settings.afterContrast;
    this.endClause(start, end);
    if (isFirst) {
      this.scale(conceded, start, this.settings.beforeContrast);
      this.deniable = conceded;
    }
    this.hasContrast = true;
  }
}
