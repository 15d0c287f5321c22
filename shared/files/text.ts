import { TextDecoder } from '@exodus/bytes/encoding-browser.js';
import sniffEncoding from 'html-encoding-sniffer';
import { InputError } from '../base/errors.ts';
import { ChoiceNeeded } from './choice.ts';
import { collect, MAX_ROW_LENGTH } from './limits.ts';
import { quoted } from './messages.ts';

/** A stream, with a copy of its start. */
export interface Bytes {
  head: Uint8Array;
  /** The head is all there is. */
  isWhole: boolean;
  chunks: AsyncIterable<Uint8Array>;
}

export interface Text {
  /** The head's whole lines, or all of it if it has none. */
  sample: string;
  isWhole: boolean;
  pieces: AsyncIterable<string>;
}

/** Whole lines, each with its line feed; or null in place of one line that is over the limit. */
export type Block = string | null;

const NAME_IT =
  'Save it as UTF-8, or name its encoding, as in --encoding windows-1252 (Western European Excel). A byte-order mark, or the charset that a page declares, comes first.';

export function countLines(text: string): number {
  let count = 0;
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) count++;
  return count;
}

/** Windows line ends go, and so do the byte-order marks of files that were joined end to end. */
function tidy(lines: string): string {
  const unmarked = lines.includes('\ufeff') ? lines.replace(/^\ufeff+/gm, '') : lines;
  return unmarked.includes('\r') ? unmarked.replace(/\r\r?\n/g, '\n') : unmarked;
}

/** The library's decoder is a browser's own. In Node it stands in for one that misreads several legacy encodings. */
export function decoderFor(encoding: string, fatal: boolean): InstanceType<typeof TextDecoder> {
  try {
    return new TextDecoder(encoding, { fatal });
  } catch {
    throw new InputError(`${quoted(encoding)} is no encoding. Examples: windows-1252, utf-16le, shift_jis, gbk.`);
  }
}

/**
 * Reads bytes in the encoding of their byte-order mark, or that a page declares, or else in `named`. One wrong byte
 * refuses the whole file: the rows that happen to be ASCII are no fair part of it.
 */
export function decode({ head, isWhole, chunks }: Bytes, name: string, named = 'utf-8', isPage = false): Text {
  // The library's `xml` mode looks only for a byte-order mark.
  const settings = { defaultEncoding: named, xml: !isPage };
  const encoding = sniffEncoding(head, settings);
  const start = decoderFor(encoding, false).decode(head);
  if (/^[^\n]*\0|\n\0/.test(start.slice(0, 1000))) {
    throw new InputError(
      `${name} is not text: it has NUL bytes. If it is UTF-16 with no byte-order mark, add --encoding utf-16le.`,
    );
  }
  // Excel for Mac ends lines with a bare carriage return.
  const isMac = /^[^\r\n]*\r+(?![\r\n])/.test(start) && !start.includes('\r\n');
  const withLineFeeds = (text: string): string => (isMac ? text.replaceAll('\r', '\n') : text);

  /** Decodes the next chunk, or with none checks that the last character was whole. */
  function reader(): (chunk?: Uint8Array) => string {
    const decoder = decoderFor(encoding, true);
    let line = 1;
    return (chunk) => {
      try {
        const piece = withLineFeeds(decoder.decode(chunk, { stream: chunk !== undefined }));
        line += countLines(piece);
        return piece;
      } catch {
        const [sound] = decoderFor(encoding, false)
          .decode(chunk)
          .split(/(?<=[^\ufffd])\ufffd/, 1);
        const place = `first at line ${line + countLines(withLineFeeds(sound))}`;
        throw new ChoiceNeeded('encoding', `${name} is not ${encoding.toUpperCase()} (${place}).`, NAME_IT);
      }
    };
  }

  async function* pieces(): AsyncGenerator<string> {
    const read = reader();
    for await (const chunk of chunks) yield read(chunk);
    yield read();
  }
  const sample = tidy(reader()(head));
  return {
    sample: isWhole ? sample : sample.slice(0, sample.lastIndexOf('\n') + 1 || undefined),
    isWhole,
    pieces: pieces(),
  };
}

export const wholeText = async ({ pieces }: Text, limit: number, name: string, remedy: string): Promise<string> =>
  tidy((await collect(pieces, limit, name, remedy)).join(''));

export async function* blocksOf(pieces: AsyncIterable<string> | Iterable<string>): AsyncGenerator<Block> {
  let line = '';
  for await (const piece of pieces) {
    const [first, end] = [piece.indexOf('\n'), piece.lastIndexOf('\n') + 1];
    if (first < 0) {
      if (line.length <= MAX_ROW_LENGTH) line += piece;
      continue;
    }
    if (line.length + first <= MAX_ROW_LENGTH) yield tidy(line + piece.slice(0, end));
    else yield* [null, tidy(piece.slice(first + 1, end))];
    line = piece.slice(end);
  }
  if (line) yield line.length > MAX_ROW_LENGTH ? null : tidy(`${line}\n`);
}
