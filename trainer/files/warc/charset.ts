import { isUtf8, transcode } from 'node:buffer';
import { decoderFor } from '../../../shared/files/text.ts';

/** As a browser does, with U+FFFD for wrong bytes. For UTF-8, `transcode` takes half the time of a `TextDecoder`. */
export function decoded(bytes: Uint8Array, encoding: string): string {
  if (encoding !== 'UTF-8' || !isUtf8(bytes)) return decoderFor(encoding, false).decode(bytes);
  return transcode(bytes, 'utf8', 'utf16le')
    .toString('utf16le')
    .replace(/^\ufeff/, '');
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
