import { element } from './dom.ts';

let lastUrl = '';

/** Hands the browser a download. `head` opens the file. */
export async function saveFile(
  name: string,
  content: string | AsyncIterable<string | Uint8Array>,
  head = '',
): Promise<void> {
  const parts: BlobPart[] = [head];
  for await (const part of typeof content === 'string' ? [content] : content) parts.push(part as BlobPart);
  URL.revokeObjectURL(lastUrl);
  lastUrl = URL.createObjectURL(new Blob(parts, { type: 'application/octet-stream' }));
  Object.assign(element('a', ''), { href: lastUrl, download: name }).click();
}

export const stemOf = (file: string): string => file.replace(/\.\w+$/, '');
