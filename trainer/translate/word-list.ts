import { InputError } from '../../shared/errors.ts';
import { nameOf, openBytes, readWhole } from '../corpus/bytes.ts';
import { languageIn } from '../corpus/language-names.ts';
import { RecordSplitter } from '../corpus/split-records.ts';
import { asUtf8, textOf } from '../corpus/text.ts';

export type WordPair = [word: string, translation: string];

const MAX_BYTES = 100 * 2 ** 20;
/** The first of these that is on most lines separates the columns. */
const DELIMITERS = ['\t', ';', ',', ' '];

/** Reads a list of words or phrases and their translations. A header that names the languages sets their order. */
export async function readWordList(file: string, from: string, to: string, encoding?: string): Promise<WordPair[]> {
  const name = nameOf(file);
  const { chunks } = await asUtf8(await openBytes(file, new AbortController().signal), name, encoding);
  const text = textOf(await readWhole(chunks, MAX_BYTES, name, 'for a word list.'));
  const sample = text.split('\n', 200).filter((line) => line.trim());
  const delimiter = DELIMITERS.find((each) => 2 * sample.filter((line) => line.includes(each)).length > sample.length);

  const pairs: WordPair[] = [];
  for (const { at, cells = [], fault } of new RecordSplitter(delimiter ?? '\t', 2).split(text, true)) {
    const filled = cells.map((cell) => cell.trim()).filter(Boolean);
    if (filled.length === 2 && !fault) pairs.push(filled as WordPair);
    else if (fault || filled.length > 0) {
      throw new InputError(`${name}, row ${at}: ${fault ?? 'it must have two columns, a word and its translation.'}`);
    }
  }
  if (pairs.length === 0) throw new InputError(`${name} has no words.`);
  const header = pairs[0].map((cell) => languageIn(cell)).join();
  if (header === `${to},${from}`) return pairs.slice(1).map(([translation, word]) => [word, translation]);
  return header === `${from},${to}` || /^(word,translation|source,target)$/i.test(pairs[0].join())
    ? pairs.slice(1)
    : pairs;
}
