import { DecodingMode, EntityDecoder, htmlDecodeTree } from 'entities/decode';

let decoded = '';
const decoder = new EntityDecoder(htmlDecodeTree, (code) => {
  decoded += String.fromCodePoint(code);
});

/**
 * What the character reference at this ampersand stands for, and its length, if it is one.
 *
 * @example
 * decodeReference('&copy2020', 0); // ['©', 5]
 */
export function decodeReference(text: string, at: number): [text: string, length: number] | undefined {
  decoded = '';
  decoder.startEntity(DecodingMode.Legacy);
  const read = decoder.write(text, at + 1);
  const length = read < 0 ? decoder.end() : read;
  return length > 0 ? [decoded, length] : undefined;
}
