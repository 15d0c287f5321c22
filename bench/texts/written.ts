import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '../../models/recipes/reviews/public-rows.ts';
import type { Example } from '../../shared/files/row.ts';
import { LANGUAGES_FOLDER } from '../../trainer/languages.ts';
import { seededRandom, shuffle } from '../../trainer/maths/random.ts';

const LABELS = ['positive', 'negative', 'neutral'];

const SENTENCES = new Map(
  LANGUAGES.map((language) => {
    const lines = readFileSync(join(LANGUAGES_FOLDER, language, 'benchmark.txt'), 'utf8');
    return [language, lines.trimEnd().split(/\r?\n/)];
  }),
);

export const writtenSentences = (language: string): string[] => SENTENCES.get(language) as string[];

export const isUnspaced = (language: string): boolean => language === 'zh' || language === 'ja';

const joinSentences = (sentences: readonly string[], language: string): string =>
  sentences.join(isUnspaced(language) ? '' : ' ');

/** Texts of `size` sentences each, drawn at random. The same lines are drawn from any list of the same length. */
export function drawTexts(sentences: readonly string[], language: string, count: number, size: number): string[] {
  const random = seededRandom(1);
  const pool = [...sentences];
  return Array.from({ length: count }, () => joinSentences(shuffle(pool, random).slice(0, size), language));
}

/** Rows of `size` sentences that share a label. A row says the same in every language. */
export function writtenRows(lang: string, count: number, size: number): Example[] {
  const texts = LABELS.map((_, label) => {
    const own = writtenSentences(lang).filter((_, line) => line % LABELS.length === label);
    return drawTexts(own, lang, Math.ceil(count / LABELS.length), size);
  });
  return Array.from({ length: count }, (_, row) => {
    const label = row % LABELS.length;
    return { text: texts[label][Math.floor(row / LABELS.length)], label: LABELS[label], lang };
  });
}
