import type { Answer } from './base/result.ts';

/** Each shipped model's labels, from which the results' types come. A test holds them equal to the bundles'. */
export const SHIPPED_LABELS = {
  sentiment: ['negative', 'neutral', 'positive'],
  genre: ['legal', 'news', 'other', 'speech'],
  register: [
    'discussion',
    'generated',
    'informational',
    'instructions',
    'lyrical',
    'narrative',
    'opinion',
    'persuasion',
    'spoken',
  ],
} as const;

export type ShippedName = keyof typeof SHIPPED_LABELS;

/**
 * The labels of the model of that name: literal for a shipped model, and any string for another.
 *
 * @example
 * const ICONS: Record<Label<'sentiment'>, string> = { negative: '😟', neutral: '🙂', positive: '😊' };
 */
export type Label<Name extends string> = Name extends ShippedName ? (typeof SHIPPED_LABELS)[Name][number] : string;

/** A `Result` in which a shipped model's name stands for that model, and so has its labels. */
export type ShippedResult<Name extends string> = { language: string } & { [Each in Name]: Answer<Label<Each>> };
