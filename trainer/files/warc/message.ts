// warcio's parser costs as much as unpacking the page, and garbles a URL that is not Latin-1.

export const MAX_HEAD_BYTES: number = 2 ** 16;

/** A WARC record and an HTTP response have one form: a first line, named fields, a blank line and a body. */
export interface Message {
  head: string;
  body: Buffer;
}

/** The message that these bytes start with, if its head is whole. Old servers end lines with a bare line feed. */
export function messageIn(bytes: Buffer): Message | undefined {
  for (let at = bytes.indexOf(0x0a); at >= 0 && at < MAX_HEAD_BYTES; at = bytes.indexOf(0x0a, at + 1)) {
    const end = at + (bytes[at + 1] === 0x0d ? 2 : 1);
    if (bytes[end] === 0x0a) return { head: bytes.toString('utf8', 0, at + 1), body: bytes.subarray(end + 1) };
  }
  return undefined;
}

/**
 * What reads the first field of this name, with the indented lines that continue it.
 *
 * @example
 * field('Content-Type')(message); // 'text/html'
 */
export function field(name: string): (message: Message) => string | undefined {
  const pattern = new RegExp(`\\n${name}:([^\\n]*(?:\\n[ \\t][^\\n]*)*)`, 'i');
  return ({ head }) =>
    pattern
      .exec(head)?.[1]
      .replace(/[\r\n]/g, '')
      .trim() || undefined;
}
