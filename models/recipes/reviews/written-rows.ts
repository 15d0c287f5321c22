import type { Unlabelled } from '../../../shared/files/row.ts';
import { UNDETERMINED } from '../../../shared/language/tags.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import type { TrainingRow } from '../../../trainer/pipeline/job.ts';
import { type TextTest, withoutEvaluationTexts } from '../common/evaluation-texts.ts';
import { entriesOf } from './entries.ts';
import { readLines } from './table.ts';

const SENTENCE_WEIGHT = 4;

/** One row for each id. The lines were written in English first. */
const asParallel = (lines: readonly Record<string, string>[]): TrainingRow[] =>
  [...groupBy(lines, ({ id }) => id).values()].map((own) => {
    const { label, lang, text } = own.find((line) => line.lang === 'en') ?? own[0];
    const others = own.filter((line) => line.lang !== lang);
    return { label, lang, text, translation: Object.fromEntries(others.map((line) => [line.lang, line.text])) };
  });

/** The model-written, model-labelled sentences, words and emoji in languages/, less those that are tested. */
export function writtenRows(
  languages: readonly string[],
  isTested: TextTest,
): { examples: TrainingRow[]; glossary: Unlabelled[] } {
  // A line of a word list holds the forms of one word, between bars.
  const words = readLines('words.tsv', languages).map((line) => ({
    ...line,
    text: line.text
      .split('|')
      .filter((form) => !isTested(form))
      .join('|'),
  })) as Record<string, string>[];
  const emoji = readLines('words.tsv', [UNDETERMINED]).flatMap((line) => languages.map((lang) => ({ ...line, lang })));
  const entries = words
    .concat(emoji)
    .flatMap(({ label, lang, text }) => text.split('|').flatMap((form) => entriesOf(label, lang, form)));
  const sentences = asParallel(readLines('sentences.tsv', languages));
  const examples = [
    ...sentences.map((row) => ({ ...row, source: 'written sentences', weight: SENTENCE_WEIGHT })),
    ...new Map(entries.map((entry) => [`${entry.lang} ${entry.label} ${entry.text}`, entry])).values(),
  ];
  return {
    examples: withoutEvaluationTexts(examples, isTested),
    glossary: asParallel(words.filter(({ text }) => text)),
  };
}
