import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_PHRASE } from '../../../shared/sentiment/roles.ts';
import { scan } from '../../../shared/text/scanner.ts';
import type { Unlabelled } from '../../../trainer/corpus/row.ts';
import { PACKAGE_ROOT } from '../../../trainer/package-root.ts';
import type { WeightedExample } from '../../../trainer/sentiment/views.ts';

const FOLDER = join(PACKAGE_ROOT, 'models', 'written');
const SENTENCE_WEIGHT = Number(process.env.SW ?? 3);
const ENTRY_WEIGHT = Number(process.env.EW ?? 2);

interface Line {
  label: string;
  /** By column heading. */
  cells: [string, string][];
}

async function readLines(prefix: string): Promise<Line[]> {
  const files = (await readdir(FOLDER)).filter((file) => file.startsWith(prefix)).sort();
  const tables = await Promise.all(files.map((file) => readFile(join(FOLDER, file), 'utf8')));
  return tables.flatMap((table) => {
    const [[, ...headings], ...lines] = table
      .split('\n')
      .filter(Boolean)
      .map((line) => line.split('\t'));
    return lines.map(([label, ...cells]) => ({
      label,
      cells: cells.map((cell, at): [string, string] => [headings[at], cell]).filter(([, cell]) => cell),
    }));
  });
}

const asParallel = ({ label, cells: [[lang, text], ...others] }: Line): WeightedExample => ({
  label,
  lang,
  text,
  translation: Object.fromEntries(others),
});

const entry = (label: string, lang: string, text: string): WeightedExample => ({
  label,
  lang,
  text,
  source: 'written words',
  weight: ENTRY_WEIGHT,
  isEntry: true,
});

/** The model-written, model-labelled sentences, words and emoji in models/written. */
export async function writtenRows(
  languages: readonly string[],
): Promise<{ examples: WeightedExample[]; parallel: Unlabelled[] }> {
  const [sentences, words, emoji] = await Promise.all(['sentences', 'words', 'emoji'].map(readLines));
  const entries = [
    ...words.flatMap(({ label, cells }) =>
      cells.flatMap(([lang, forms]) => forms.split('|').map((form) => entry(label, lang, form))),
    ),
    ...emoji.flatMap(({ label, cells: [[, text]] }) => languages.map((lang) => entry(label, lang, text))),
  ];
  return {
    examples: [
      ...sentences.map((line) => ({ ...asParallel(line), source: 'written sentences', weight: SENTENCE_WEIGHT })),
      ...entries.filter(({ text }) => text && scan(text).count <= MAX_PHRASE),
    ],
    parallel: words.map(asParallel),
  };
}
