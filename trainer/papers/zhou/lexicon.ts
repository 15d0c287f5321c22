import { InputError } from '../../../shared/base/errors.ts';
import { readRows } from '../../files/read.ts';

/**
 * Reads candidate sentiment words: the MPQA subjectivity lexicon's `word1=…` lines, or one word to a line.
 * What follows a word after a tab, comma or semicolon, such as a score, is ignored.
 *
 * @example
 * const lexicon = await readLexicon('subjclueslen1-HLTEMNLP05.tff');
 */
export async function readLexicon(file: string, encoding?: string): Promise<string[]> {
  const lines = await readRows([file], { inputFormat: 'lines', encoding });
  const words = lines
    .map(({ text }) => (/\bword1=(\S+)/.exec(text)?.[1] ?? text.split(/[\t,;]/)[0]).replaceAll('"', '').trim())
    .filter((word) => word !== '' && !word.startsWith('#'));
  if (words.length === 0) throw new InputError(`${file} has no words. A lexicon has one to a line, or MPQA's format.`);
  return [...new Set(words)];
}
