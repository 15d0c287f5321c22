import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../library/package-root.ts';
import type { Unlabelled } from '../../../shared/files/row.ts';
import type { WeightedExample } from '../../../trainer/tasks/sentiment/views.ts';
import { type TextTest, withoutEvaluationTexts } from '../common/evaluation-texts.ts';
import { entriesOf } from './entries.ts';
import { readTable } from './table.ts';

const FOLDER = join(PACKAGE_ROOT, 'models', 'written');
const SENTENCE_WEIGHT = 4;

interface Line {
  label: string;
  /** By column heading. */
  cells: [string, string][];
}

async function readLines(prefix: string): Promise<Line[]> {
  const files = (await readdir(FOLDER)).filter((file) => file.startsWith(prefix)).sort();
  const tables = await Promise.all(files.map((file) => readTable(join(FOLDER, file))));
  return tables.flat().map(({ label, ...cells }) => ({ label, cells: Object.entries(cells) }));
}

const asParallel = ({ label, cells: [[lang, text], ...others] }: Line): WeightedExample => ({
  label,
  lang,
  text,
  translation: Object.fromEntries(others),
});

/** A cell of a word list holds the forms of one word, between bars. */
function withoutTestedForms({ label, cells }: Line, isTested: TextTest): Line[] {
  const kept = cells.flatMap(([lang, forms]): Line['cells'] => {
    const untested = forms.split('|').filter((form) => !isTested(form));
    return untested.length > 0 ? [[lang, untested.join('|')]] : [];
  });
  return kept.length > 0 ? [{ label, cells: kept }] : [];
}

/** The model-written, model-labelled sentences, words and emoji in models/written, less those that are tested. */
export async function writtenRows(
  languages: readonly string[],
  isTested: TextTest,
): Promise<{ examples: WeightedExample[]; glossary: Unlabelled[] }> {
  const [sentences, words, emoji] = await Promise.all(['sentences', 'words', 'emoji'].map(readLines));
  const entries = [
    ...words.flatMap(({ label, cells }) =>
      cells.flatMap(([lang, forms]) => forms.split('|').flatMap((form) => entriesOf(label, lang, form))),
    ),
    ...emoji.flatMap(({ label, cells: [[, text]] }) => languages.flatMap((lang) => entriesOf(label, lang, text))),
  ];
  const examples = [
    ...sentences.map((line) => ({ ...asParallel(line), source: 'written sentences', weight: SENTENCE_WEIGHT })),
    ...new Map(entries.map((entry) => [`${entry.lang} ${entry.label} ${entry.text}`, entry])).values(),
  ];
  return {
    examples: withoutEvaluationTexts(examples, isTested),
    glossary: words.flatMap((line) => withoutTestedForms(line, isTested)).map(asParallel),
  };
}
