import { decoderFor } from '../../../shared/files/text.ts';

/** With U+FFFD for wrong bytes. */
export const decoded = (bytes: Uint8Array, encoding: string): string => decoderFor(encoding, false).decode(bytes);

/** A page that the crawler cut short may end within a character. */
export function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    decoderFor(encoding, true).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}
