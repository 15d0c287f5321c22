import PostalMime from 'postal-mime';
import { InputError } from '../base/errors.ts';
import { visibleText } from '../html/visible-text.ts';
import { collect, MAX_MAIL_BYTES } from './limits.ts';
import type { Bytes } from './text.ts';

/** An e-mail's subject and body, in the encodings that it declares. Attachments are passed over. */
export async function mailText({ chunks }: Bytes, name: string): Promise<string> {
  const parts = (await collect(chunks, MAX_MAIL_BYTES, name, 'for an e-mail.')) as Uint8Array<ArrayBuffer>[];
  const { from, subject, text, html } = await PostalMime.parse(new Blob(parts));
  if (!from && subject === undefined) throw new InputError(`${name} is not an e-mail: it has no From or Subject line.`);
  // In a page, a reply's history is a marked block quotation.
  const body = text ?? visibleText(html?.replace(/<blockquote\b[^<>]*(type="?cite|gmail_quote).*/is, '') ?? '').text;
  return [subject, body].flatMap((part) => part?.trim() || []).join('\n\n');
}
