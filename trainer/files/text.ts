/// <reference lib="es2024.string" />
import { isUtf8 } from 'node:buffer';
import { InputError } from '../../shared/base/errors.ts';
import { quoted } from '../../shared/files/messages.ts';
import { type Bytes, peek, startsWith } from './bytes.ts';
import { MAX_ROW_BYTES } from './limits.ts';

export const LINE_FEED = 0x0a;
const RETURN = 0x0d;
const BYTE_ORDER_MARKS = {
  fffe0000: 'utf-32le',
  '0000feff': 'utf-32be',
  fffe: 'utf-16le',
  feff: 'utf-16be',
  efbbbf: 'utf-8',
};

export const NOT_UTF8 =
  'it is not UTF-8. Save the file as UTF-8, or name its encoding, as in --encoding windows-1252 (Western European Excel).';

/** Whole lines in UTF-8, each with its line feed; or null in place of one line that is over the limit. */
export type Block = Buffer | null;

async function* transcoded(chunks: AsyncIterable<Buffer>, encoding: string): AsyncGenerator<Buffer> {
  const { default: iconv } = await import('iconv-lite');
  if (!iconv.encodingExists(encoding)) {
    throw new InputError(`${quoted(encoding)} is no encoding. Examples: windows-1252, utf-16le, shift_jis, gbk.`);
  }
  const [decoder, encoder] = [iconv.getDecoder(encoding), iconv.getEncoder('utf-8')];
  for await (const chunk of chunks) yield Buffer.from(encoder.write(decoder.write(chunk)));
  yield Buffer.from(encoder.write(decoder.end() ?? ''));
}

async function* withLineFeeds(chunks: AsyncIterable<Buffer>): AsyncGenerator<Buffer> {
  for await (const chunk of chunks) yield Buffer.from(chunk.map((byte) => (byte === RETURN ? LINE_FEED : byte)));
}

/** As UTF-8. One command may read several files, so `encoding` does not apply to one that is plainly UTF-8. */
export async function asUtf8(bytes: Bytes, name: string, encoding?: string): Promise<Bytes> {
  const marked = Object.entries(BYTE_ORDER_MARKS).find(([mark]) => startsWith(bytes.head, mark))?.[1];
  const lines = bytes.head.subarray(0, bytes.head.lastIndexOf(LINE_FEED) + 1 || undefined);
  const isPlainlyUtf8 = isUtf8(lines) && !lines.includes(0) && lines.some((byte) => byte > 0x7f);
  const from = marked ?? (isPlainlyUtf8 ? undefined : encoding) ?? 'utf-8';
  const text = from === 'utf-8' ? bytes : await peek(transcoded(bytes.chunks, from), false);

  const head = text.head.toString('latin1');
  if (/^[^\n]*\0|\n\0/.test(head.slice(0, 1000))) {
    throw new InputError(`${name} is not text. If it is UTF-16 with no byte-order mark, add --encoding utf-16le.`);
  }
  // Excel for Mac ends lines with a bare carriage return.
  const isMac = /^[^\r\n]*\r+(?![\r\n])/.test(head) && !head.includes('\r\n');
  return isMac ? peek(withLineFeeds(text.chunks), false) : text;
}

export async function* blocksOf(chunks: AsyncIterable<Buffer> | Iterable<Buffer>): AsyncGenerator<Block> {
  let line: Buffer[] = [];
  let size = 0;
  for await (let chunk of chunks) {
    const lineEnd = chunk.indexOf(LINE_FEED);
    const wasTooLong = size > MAX_ROW_BYTES;
    size += lineEnd < 0 ? chunk.length : lineEnd;
    if (size > MAX_ROW_BYTES) {
      line = [];
      if (!wasTooLong) yield null;
      if (lineEnd < 0) continue;
      chunk = chunk.subarray(lineEnd + 1);
    }
    const end = chunk.lastIndexOf(LINE_FEED) + 1;
    if (end > 0) yield Buffer.concat([...line.splice(0), chunk.subarray(0, end)]);
    line.push(chunk.subarray(end));
    if (lineEnd >= 0) size = chunk.length - end;
  }
  if (size > 0 && size <= MAX_ROW_BYTES) yield Buffer.concat([...line, Buffer.of(LINE_FEED)]);
}

/** Bytes that are not UTF-8 become a lone surrogate, which UTF-8 cannot spell, so that `isDamaged` finds their row. */
export function linesOf(block: Buffer): string[] {
  const isSound = isUtf8(block);
  const lines: string[] = [];
  for (let start = 0, end = 0; start < block.length; start = end + 1) {
    end = block.indexOf(LINE_FEED, start);
    if (end < 0) end = block.length;
    let last = end;
    while (last > start && block[last - 1] === RETURN) last--;
    let line = block.toString('utf8', start, last);
    if (!isSound && !isUtf8(block.subarray(start, last))) line = line.replaceAll('\ufffd', '\udc80');
    // Files that were joined end to end have a byte-order mark further down, too.
    while (line.charCodeAt(0) === 0xfeff) line = line.slice(1);
    lines.push(line);
  }
  return lines;
}

export const textOf = (block: Buffer): string => `${linesOf(block).join('\n')}\n`;

export const isDamaged = (text: string): boolean => !text.isWellFormed();
