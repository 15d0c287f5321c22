import { MIMEType } from 'node:util';
import sniffEncoding from 'html-encoding-sniffer';
import { InputError } from '../../../shared/base/errors.ts';
import { looksLikePage } from '../../../shared/files/format.ts';
import { ROW_TOO_LONG } from '../../../shared/files/limits.ts';
import type { Entry } from '../../../shared/files/table.ts';
import { mainText } from '../../../shared/html/main-text.ts';
import { bufferOf } from '../streams/lookahead.ts';
import { decoded, isValid } from './charset.ts';
import { bodyOf, isSuccess, responseIn } from './http.ts';
import { field, type Message, messageIn } from './message.ts';

const WITH_CONTENT = ['response', 'resource', 'conversion'];
const PAGE_TYPES = ['text/html', 'application/xhtml+xml'];
const NOT_TEXT = 'not text';

const [warcTypeOf, targetOf, dateOf, idOf, contentTypeOf] = [
  'WARC-Type',
  'WARC-Target-URI',
  'WARC-Date',
  'WARC-Record-ID',
  'Content-Type',
].map(field);

/** wget puts it in angle brackets, as version 1.0 of the standard did by mistake. */
const urlOf = (record: Message): string | undefined => targetOf(record)?.replace(/^<(.*)>$/, '$1');

function mediaTypeOf(message: Message): MIMEType | undefined {
  try {
    return new MIMEType(contentTypeOf(message) ?? '');
  } catch {
    return undefined;
  }
}

/** A record's text and why it cannot be trusted, or why it has none. */
async function contentOf(
  record: Message,
  { isTooLong }: Entry,
  defaultEncoding: string,
): Promise<{ text?: string; fault?: string; passedOver?: string }> {
  const warcType = warcTypeOf(record);
  if (!warcType) return { fault: 'it has no WARC-Type.' };
  // wget stores its own log as a resource.
  if (!WITH_CONTENT.includes(warcType) || urlOf(record)?.startsWith('metadata:'))
    return { passedOver: "the crawler's own" };
  const isHttp = /^application\/http/i.test(contentTypeOf(record) ?? '');
  const message = isHttp ? responseIn(record.body) : record;
  if (isHttp && !isSuccess(message)) return { passedOver: 'redirected or failed' };
  const type = mediaTypeOf(message);
  if (type && ![...PAGE_TYPES, 'text/plain'].includes(type.essence)) return { passedOver: NOT_TEXT };
  if (isTooLong) return { fault: ROW_TOO_LONG };

  const bytes = await bodyOf(message);
  const isPage = type
    ? PAGE_TYPES.includes(type.essence)
    : looksLikePage('', String.fromCharCode(...bytes.subarray(0, 256)));
  if (!type && !isPage) return { passedOver: NOT_TEXT };
  // A WET file's texts were converted to UTF-8.
  const declared = warcType === 'conversion' ? 'utf-8' : undefined;
  const transportLayerEncodingLabel = type?.params.get('charset') ?? declared;
  const settings = { transportLayerEncodingLabel, defaultEncoding, xml: !isPage };
  const encoding = sniffEncoding(bytes, settings);
  const whole = decoded(bytes, encoding);
  if (whole.slice(0, 1000).includes('\0')) return { passedOver: NOT_TEXT };
  const text = isPage ? mainText(whole) : whole.trim();
  // Wrong bytes matter only in the text that is kept.
  if (!text.includes('\ufffd') || isValid(bytes, encoding)) return { text };
  const remedy = 'For pages that declare no encoding, name one with --encoding.';
  return { text, fault: `its text is not valid ${encoding.toUpperCase()}. ${remedy}` };
}

/** Turns a WARC record's bytes into a row with its main text. `encoding` is for a page that declares none. */
export async function readRecord(entry: Entry, encoding = 'utf-8'): Promise<Entry> {
  const { at, record: bytes } = entry;
  if (!bytes) return entry;
  // `warcRecords` has seen that it has a head.
  const record = messageIn(bufferOf(bytes)) as Message;
  const fields = { url: urlOf(record) ?? null, date: dateOf(record) ?? null, id: idOf(record) ?? null, text: '' };
  try {
    const { text = '', fault, passedOver } = await contentOf(record, entry, encoding);
    return passedOver ? { at, passedOver } : { at, fields: { ...fields, text }, fault };
  } catch (error) {
    if (error instanceof InputError) return { at, fields, fault: error.message };
    throw error;
  }
}
