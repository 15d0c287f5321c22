import { transcode } from 'node:buffer';
import { decoderFor } from '../../../shared/files/text.ts';

/** Node transcodes UTF-8 in half the time that it takes to decode it, but only if no byte is wrong. */
function transcoded(bytes: Uint8Array): string | undefined {
  try {
    const units = transcode(bytes, 'utf8', 'utf16le');
    const hasMark = units[0] === 0xff && units[1] === 0xfe;
    return units.toString('utf16le', hasMark ? 2 : 0);
  } catch {
    return undefined;
  }
}

/** With U+FFFD for wrong bytes. */
export const decoded = (bytes: Uint8Array, encoding: string): string =>
  (/^utf-8$/i.test(encoding) && transcoded(bytes)) || decoderFor(encoding, false).decode(bytes);

/** A page that the crawler cut short may end within a character. */
export function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    decoderFor(encoding, true).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}
