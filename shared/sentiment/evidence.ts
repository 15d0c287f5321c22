import type { Evidence } from '../base/result.ts';
import type { Features } from '../linear/features.ts';
import { AFTER_SPACE, GLYPH, KIND, type Tokens } from '../text/tokens.ts';
import { NO_SPAN, SPAN_BITS, SPAN_LENGTH } from './spans.ts';

/** Tokens that weigh less than this share of the strongest are left out. */
const NEGLIGIBLE = 0.08;

let shares = new Float32Array(256);

/**
 * Shares each extracted feature's contribution equally among its tokens, so that spans never overlap.
 * Neighbouring glyphs that pull the same way are joined, to read as words.
 */
export function evidenceOf(
  tokens: Tokens,
  extractor: { features(): Features; spans: Int32Array },
  weightOf: (id: number) => number,
): Evidence[] {
  const { count, flags, starts, ends, text } = tokens;
  const features = extractor.features();
  if (shares.length < count) shares = new Float32Array(tokens.ids.length);
  shares.fill(0, 0, count);
  for (let i = 0; i < features.count; i++) {
    const span = extractor.spans[i];
    if (span === NO_SPAN) continue;
    const length = span & SPAN_LENGTH || 1;
    const share = (features.values[i] * weightOf(features.ids[i])) / length;
    for (let at = span >> SPAN_BITS, end = at + length; at < end; at++) shares[at] += share;
  }
  let floor = 0;
  for (let at = 0; at < count; at++) floor = Math.max(floor, Math.abs(shares[at]) * NEGLIGIBLE);

  const continues = (at: number): boolean =>
    (flags[at] & (KIND | AFTER_SPACE)) === GLYPH &&
    (flags[at - 1] & KIND) === GLYPH &&
    shares[at] * Math.sign(shares[at - 1]) > floor;
  const evidence: Evidence[] = [];
  for (let at = 0; at < count; at++) {
    let weight = shares[at];
    if (Math.abs(weight) <= floor) continue;
    const start = starts[at];
    while (at + 1 < count && continues(at + 1)) weight += shares[++at];
    evidence.push({ text: text.slice(start, ends[at]), start, end: ends[at], weight });
  }
  return evidence;
}
