import PostalMime from 'postal-mime';
import { InputError } from '../base/errors.ts';
import { visibleText } from '../html/visible-text.ts';
import { collect, MAX_MAIL_BYTES } from './limits.ts';
import type { Bytes } from './text.ts';

/** In a page, a reply's history is a marked block quotation. */
const HISTORY = /<blockquote\b[^<>]*(type="?cite|gmail_quote)/i;

/** A page as plain mail would have it, with a mark before each line of its history. */
function pageText(html: string): string {
  const start = html.search(HISTORY);
  if (start < 0) return visibleText(html, true).text;
  const end = [...html.matchAll(/<\/blockquote>/gi)].findLast(({ index }) => index > start)?.index ?? html.length;
  const [before, history, after] = [html.slice(0, start), html.slice(start, end), html.slice(end)].map((part) =>
    visibleText(part, true).text.trim(),
  );
  return [before, history.replace(/^(?=.)/gm, '> '), after].filter(Boolean).join('\n\n');
}

/** An e-mail's subject and body, in the encodings that it declares. Attachments are passed over. */
export async function mailText({ chunks }: Bytes, name: string): Promise<string> {
  const parts = (await collect(chunks, MAX_MAIL_BYTES, name, 'for an e-mail.')) as Uint8Array<ArrayBuffer>[];
  const { from, subject, text, html } = await PostalMime.parse(new Blob(parts));
  if (!from && subject === undefined) throw new InputError(`${name} is not an e-mail: it has no From or Subject line.`);
  const body = text ?? pageText(html ?? '');
  return [subject, body].flatMap((part) => part?.trim() || []).join('\n\n');
}
