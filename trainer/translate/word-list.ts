import { InputError } from '../../shared/base/errors.ts';
import { languageIn } from '../../shared/files/language-names.ts';
import { recordsIn } from '../../shared/files/records.ts';
import { decode, wholeText } from '../../shared/files/text.ts';
import { nameOf, openBytes } from '../files/bytes.ts';

export type WordPair = [word: string, translation: string];

const MAX_LENGTH = 100 * 2 ** 20;
/** The first of these that is on most lines separates the columns. */
const DELIMITERS = ['\t', ';', ',', ' '];

/** The columns of the word and its translation, if this row is a header that names them. */
function columnsNamed(cells: string[], from: string, to: string): number[] | undefined {
  const find = (language: string, usual: RegExp): number =>
    cells.findIndex((cell) => usual.test(cell) || languageIn(cell) === language);
  const columns = [find(from, /^(word|source)$/i), find(to, /^(translation|target)$/i)];
  return columns.includes(-1) ? undefined : columns;
}

/** Reads a list of words or phrases and their translations. */
export async function readWordList(file: string, from: string, to: string, encoding?: string): Promise<WordPair[]> {
  const name = nameOf(file);
  const bytes = await openBytes(file, new AbortController().signal);
  const text = await wholeText(decode(bytes, name, encoding), MAX_LENGTH, name, 'for a word list.');
  const sample = text.split('\n', 200).filter((line) => line.trim());
  const delimiter = DELIMITERS.find((each) => 2 * sample.filter((line) => line.includes(each)).length > sample.length);

  const pairs: WordPair[] = [];
  let columns: number[] | undefined;
  for (const { at, cells = [], fault } of recordsIn(text, { delimiter: delimiter ?? '\t', width: 2 }).records) {
    const trimmed = cells.map((cell) => cell.trim());
    const filled = (columns?.map((column) => trimmed[column]) ?? trimmed).filter(Boolean);
    if (pairs.length === 0 && !columns && !fault) {
      columns = columnsNamed(trimmed, from, to);
      // A title may stand above the list.
      if (columns || filled.length === 1) continue;
    }
    const remedy = `it must have a word and its translation, alone or under the headings "${from}" and "${to}".`;
    if (fault || (filled.length !== 2 && filled.length > 0))
      throw new InputError(`${name}, row ${at}: ${fault ?? remedy}`);
    if (filled.length === 2) pairs.push(filled as WordPair);
  }
  if (pairs.length === 0) throw new InputError(`${name} has no row with two columns, a word and its translation.`);
  return pairs;
}
