import { Decompress } from 'fzstd';
import { InputError } from '../../../shared/base/errors.ts';

/** Four bytes can unpack to 128 KiB, so the decoder is fed little at a time. */
const BITE = 2048;

/** A frame's magic number, or that of the skippable frame with which pzstd starts a file. */
export const isZstd = (head: Uint8Array): boolean =>
  /^(28b52ffd|5.2a4d18)/.test(Buffer.from(head.subarray(0, 4)).toString('hex'));

export async function* unzstd(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  name: string,
): AsyncGenerator<Uint8Array> {
  const blocks: Uint8Array[] = [];
  const decoder = new Decompress((block) => blocks.push(block));
  function push(bytes: Uint8Array, isLast: boolean): Uint8Array[] {
    try {
      decoder.push(bytes, isLast);
      return blocks.splice(0);
    } catch (cause) {
      if (cause instanceof RangeError)
        throw new InputError(`${name} is damaged, or has too large a window. Pipe it through zstd -dc --long=31.`, {
          cause,
        });
      throw new InputError(`${name} is a damaged or incomplete zstd file (${(cause as Error).message}).`, { cause });
    }
  }
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; at += BITE) yield* push(chunk.subarray(at, at + BITE), false);
  }
  yield* push(new Uint8Array(0), true);
}
