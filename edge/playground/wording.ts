import { toneOf } from '../../shared/report/wording.ts';

export const isPole = (tone: string): boolean => tone === 'positive' || tone === 'negative';

export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;

/** Evidence is weighed for the answer's label, so what speaks against "negative" is shown as positive. */
export function toneOfEvidence(label: string, weight: number): string {
  const tone = toneOf(label);
  if (isPole(tone)) return weight > 0 === (tone === 'positive') ? 'positive' : 'negative';
  return weight > 0 ? 'plain' : 'against';
}
