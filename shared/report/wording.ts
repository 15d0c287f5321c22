// How pages put figures, languages and reasons into words.
import type { Reason } from '../base/result.ts';
import { counted } from '../files/messages.ts';
import { UNDETERMINED } from '../language/tags.ts';
import type { Breakdown, Group, Report, Scope } from './report.ts';

const languageNames = new Intl.DisplayNames('en', { type: 'language' });

export const languageName = (code: string): string =>
  code === UNDETERMINED ? 'Undetermined' : (languageNames.of(code) ?? code);

export const count = (value: number): string => value.toLocaleString('en');

/** Rounding never claims certainty. */
export function percent(share: number): string {
  if (share > 0.99 && share < 1) return '>99%';
  return share > 0 && share < 0.01 ? '<1%' : `${Math.round(share * 100)}%`;
}

/** As in "a, b and c". */
export const joined = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const REASONS: Record<Reason | 'unreadable', string> = {
  empty: 'No text',
  'too-short': 'Too short to judge',
  'unsupported-language': 'Unsupported language',
  'language-not-loaded': 'Language not loaded',
  unfamiliar: 'Unlike anything it learned from',
  none: 'No label applies',
  uncertain: 'Too uncertain to say',
  unreadable: 'Unreadable row',
};

/** The class that gives a label its colour. */
export function toneOf(label: string): string {
  const lower = label.toLowerCase();
  return ['positive', 'negative', 'neutral'].includes(lower) ? lower : 'plain';
}

const valueName = (value: string): string => value || '(blank)';

export function scopeName({ language, column, value = '' }: Scope): string {
  if (language) return `In ${languageName(language)}`;
  return column === undefined ? 'Overall' : `${valueName(value)} (${column})`;
}

/** All of a column's rows, under the names to show. */
export const namedGroups = ({ groups, others }: Breakdown): Group[] =>
  [
    ...groups.map((group) => ({ ...group, value: valueName(group.value) })),
    ...(others ? [{ ...others, value: '(all other values)' }] : []),
  ].sort((a, b) => b.rows - a.rows);

export const unlabelledRows = ({ unlabelled }: Report): number => unlabelled.reduce((sum, { rows }) => sum + rows, 0);

/** The report in one sentence. */
export function headlineOf({ shares, judged }: Report): string {
  const polar = shares.filter(({ label }) => /^(positive|negative)$/.test(toneOf(label)));
  const named = (polar.length === 2 ? polar : shares.slice(0, 2)).filter(({ rows }) => rows > 0);
  const [first, second] = named.map(({ label, share }) => ({
    share: percent(share ?? 0),
    label: polar.length === 2 ? label : `“${label}”`,
  }));
  if (!first) return shares[0].rows > 0 ? 'No text is positive or negative' : 'No row got a label';
  const rest = second ? `, and ${second.share} are ${second.label}` : '';
  return `${first.share} of ${counted(judged, 'text')} ${judged === 1 ? 'is' : 'are'} ${first.label}${rest}`;
}
