import type { Alphabet } from './alphabet.ts';
import { joinIds } from './hash.ts';
import { scan } from './scanner.ts';
import { FOUND_WORD, KIND, LINK, NUMBER, Tokens, WORD } from './tokens.ts';
import { WordReader } from './word.ts';

const reader = new WordReader();
const phraseTokens = new Tokens();

/** A token's normal form, or a dictionary's word as it was typed. It shows no more of a link or a number than its id does. */
export function spell(tokens: Tokens, index: number): string {
  const kind = tokens.flags[index] & KIND;
  const id = tokens.ids[index];
  if (kind === LINK) return '@link';
  if (kind === WORD) return reader.reread(tokens, index).toString();
  if (kind === FOUND_WORD)
    return tokens.text.slice(tokens.starts[index], tokens.ends[index]).replace(/[^\p{L}\p{Mn}\p{Mc}]/gu, '');
  if (kind !== NUMBER) return String.fromCodePoint(id);
  return ['10', '00', '000', '0000', '00000'].find((shape) => idOf(shape) === id) ?? String.fromCodePoint(id);
}

/** The id of a word or phrase, as the scanner and `joinIds` give it in running text. */
export const idOf = (phrase: string, alphabet?: Alphabet): number => wholeId(scan(phrase, phraseTokens, alphabet));

export function wholeId({ ids, count }: Tokens): number {
  let id = ids[0];
  for (let i = 1; i < count; i++) id = joinIds(id, ids[i]);
  return id;
}
