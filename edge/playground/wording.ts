import type { Reason } from '../api/client.ts';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string =>
  code === 'und' ? 'Undetermined' : (languageNames.of(code) ?? code);
export const count = (value: number): string => value.toLocaleString('en');
export const signed = (value: number): string => `${value < 0 ? '−' : '+'}${Math.abs(value).toFixed(2)}`;

/** Rounding never claims certainty. */
export function percent(share: number): string {
  if (share > 0.99 && share < 1) return '>99%';
  return share > 0 && share < 0.01 ? '<1%' : `${Math.round(share * 100)}%`;
}

export const REASONS: Record<Reason, string> = {
  empty: 'No text',
  'too-short': 'Too short to judge',
  'unsupported-language': 'Unsupported language',
  'language-not-loaded': 'Language not loaded',
  unfamiliar: 'Unlike anything it learned from',
  none: 'No label applies',
  uncertain: 'Too uncertain to say',
};

/** The class that gives a label its colour. */
export function toneOf(label: string): string {
  const lower = label.toLowerCase();
  return ['positive', 'negative', 'neutral'].includes(lower) ? lower : 'plain';
}

/** Evidence is weighed for the answer's label, so what speaks against "negative" is shown as positive. */
export function toneOfEvidence(label: string, weight: number): string {
  const tone = toneOf(label);
  if (tone === 'positive' || tone === 'negative') return weight > 0 === (tone === 'positive') ? 'positive' : 'negative';
  return weight > 0 ? 'plain' : 'against';
}
