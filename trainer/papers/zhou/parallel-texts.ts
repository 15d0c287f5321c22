import { InputError } from '../../../shared/base/errors.ts';
import type { Example } from '../../../shared/files/row.ts';
import { groupBy } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import { holdBack } from '../../pipeline/hold-back.ts';
import type { Progress } from '../../progress.ts';

const HELD_SHARE = 0.1;

/** Labelled texts, each in every language. The source language is the first. */
export interface ParallelTexts {
  languages: string[];
  /** [language][row] */
  texts: string[][];
  labels: Int32Array;
  classes: number;
  /** The rows before this one are learned from. The rest are `held` back, to stop and calibrate on. */
  kept: number;
  held: Example[];
  labelNames: string[];
}

export const textIn = (
  { lang, text, translation }: Pick<Example, 'text' | 'translation'> & { lang?: string },
  language: string,
): string => (language === lang ? text : translation?.[language]) ?? '';

const commonestFirst = (languages: string[]): [string, string[]][] =>
  [...groupBy(languages, (language) => language)].sort(([, a], [, b]) => b.length - a.length);

/** Takes the languages that most rows have, and the rows that have them all. Says what it leaves out. */
export function parallelTexts(examples: readonly Example[], random: Random, progress: Progress): ParallelTexts {
  const [[source]] = commonestFirst(examples.map(({ lang }) => lang));
  const has = (row: Example, language: string): boolean => textIn(row, language).trim() !== '';
  const others = commonestFirst(
    examples.flatMap((row) =>
      [...new Set([row.lang, ...Object.keys(row.translation ?? {})])].filter(
        (each) => each !== source && has(row, each),
      ),
    ),
  );
  const languages = [source];
  for (const [language, { length }] of others) {
    if (2 * length > examples.length) languages.push(language);
    else progress.note(`Leaving out "${language}", which only ${length} of ${examples.length} rows have.`);
  }
  const complete = examples.filter((row) => languages.every((language) => has(row, language)));
  if (languages.length < 2 || complete.length === 0) {
    throw new InputError(
      "The paper's method needs most rows translated into the same languages. Add translations with `crosstone translate`, or use the default method.",
    );
  }
  if (complete.length < examples.length)
    progress.note(`Leaving out ${examples.length - complete.length} rows that lack one of ${languages.join(', ')}.`);

  const labelNames = [...new Set(examples.map(({ label }) => label))].sort();
  const lost = labelNames.find((name) => !complete.some(({ label }) => label === name));
  if (lost !== undefined)
    throw new InputError(`No row labelled "${lost}" is in all of ${languages.join(', ')}. Translate some.`);
  const { kept, held } = holdBack(complete, HELD_SHARE, random);
  if (held.length === 0)
    throw new InputError(
      "The paper's method holds back a tenth of the rows, so it needs 10 or more different texts of a label.",
    );
  const rows = [...kept, ...held];
  return {
    languages,
    texts: languages.map((language) => rows.map((row) => textIn(row, language))),
    labels: Int32Array.from(rows, ({ label }) => labelNames.indexOf(label)),
    classes: labelNames.length,
    kept: kept.length,
    held,
    labelNames,
  };
}
