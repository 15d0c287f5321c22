import { isUtf8, transcode } from 'node:buffer';
import { decoderFor } from '../../../shared/files/text.ts';

/** With U+FFFD for wrong bytes. Node transcodes sound UTF-8 in half the time that it takes to decode it. */
export function decoded(bytes: Uint8Array, encoding: string): string {
  if (!/^utf-8$/i.test(encoding) || !isUtf8(bytes)) return decoderFor(encoding, false).decode(bytes);
  const units = transcode(bytes, 'utf8', 'utf16le');
  const hasMark = units[0] === 0xff && units[1] === 0xfe;
  return units.toString('utf16le', hasMark ? 2 : 0);
}

/** A page that the crawler cut short may end within a character. */
export function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    decoderFor(encoding, true).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}
