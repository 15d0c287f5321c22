import { InputError } from '../../shared/base/errors.ts';
import { languageIn } from '../../shared/files/language-names.ts';
import { recordsIn } from '../../shared/files/records.ts';
import { decode, wholeText } from '../../shared/files/text.ts';
import { nameOf, openBytes } from '../files/bytes.ts';

export type WordPair = [word: string, translation: string];

const MAX_LENGTH = 100 * 2 ** 20;
/** The first of these that is on most lines separates the columns. */
const DELIMITERS = ['\t', ';', ',', ' '];

/** A header that names the languages sets the order of the columns. */
function belowHeader(pairs: WordPair[], from: string, to: string): WordPair[] {
  const [first = [], ...rest] = pairs;
  const languages = first.map((cell) => languageIn(cell)).join();
  if (languages === `${to},${from}`) return rest.map(([translation, word]) => [word, translation]);
  return languages === `${from},${to}` || /^(word,translation|source,target)$/i.test(first.join()) ? rest : pairs;
}

/** Reads a list of words or phrases and their translations. */
export async function readWordList(file: string, from: string, to: string, encoding?: string): Promise<WordPair[]> {
  const name = nameOf(file);
  const bytes = await openBytes(file, new AbortController().signal);
  const text = await wholeText(decode(bytes, name, encoding), MAX_LENGTH, name, 'for a word list.');
  const sample = text.split('\n', 200).filter((line) => line.trim());
  const delimiter = DELIMITERS.find((each) => 2 * sample.filter((line) => line.includes(each)).length > sample.length);

  const pairs: WordPair[] = [];
  for (const { at, cells = [], fault } of recordsIn(text, { delimiter: delimiter ?? '\t', width: 2 }).records) {
    const filled = cells.map((cell) => cell.trim()).filter(Boolean);
    // A title may stand above the list.
    const mostIgnored = pairs.length === 0 ? 1 : 0;
    if (filled.length === 2 && !fault) pairs.push(filled as WordPair);
    else if (fault || filled.length > mostIgnored) {
      throw new InputError(`${name}, row ${at}: ${fault ?? 'it must have two columns, a word and its translation.'}`);
    }
  }
  const words = belowHeader(pairs, from, to);
  if (words.length === 0) throw new InputError(`${name} has no row with two columns, a word and its translation.`);
  return words;
}
