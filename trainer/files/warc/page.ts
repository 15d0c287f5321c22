import { MIMEType } from 'node:util';
import sniffEncoding from 'html-encoding-sniffer';
import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import { InputError } from '../../../shared/base/errors.ts';
import { looksLikePage } from '../../../shared/files/format.ts';
import { ROW_TOO_LONG } from '../../../shared/files/limits.ts';
import type { Entry } from '../../../shared/files/table.ts';
import { decoderFor } from '../../../shared/files/text.ts';
import { mainText } from '../../../shared/html/main-text.ts';
import { bufferOf } from '../streams/lookahead.ts';
import { bodyOf, type Message, responseIn } from './http.ts';

const WITH_CONTENT = ['response', 'resource', 'conversion'];
const PAGE_TYPES = ['text/html', 'application/xhtml+xml'];
const NOT_TEXT = 'not text';

function mediaTypeOf(header: string): MIMEType | undefined {
  try {
    return new MIMEType(header);
  } catch {
    return undefined;
  }
}

/** A page that the crawler cut short may end within a character. */
function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    decoderFor(encoding, true).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** A record's text and why it cannot be trusted, or why it has none. */
async function contentOf(
  record: WARCRecord,
  { isTooLong }: Entry,
  defaultEncoding: string,
): Promise<{ text?: string; fault?: string; passedOver?: string }> {
  const { warcType, warcTargetURI, warcContentType } = record;
  if (!warcType) return { fault: 'it has no WARC-Type.' };
  // wget stores its own log as a resource.
  if (!WITH_CONTENT.includes(warcType) || warcTargetURI?.startsWith('metadata:'))
    return { passedOver: "the crawler's own" };
  const body = bufferOf(await record.readFully());
  const message: Message = /^application\/http/i.test(warcContentType ?? '')
    ? await responseIn(body)
    : { isSuccess: true, header: (name) => record.warcHeader(name) ?? '', body };
  if (!message.isSuccess) return { passedOver: 'redirected or failed' };
  const type = mediaTypeOf(message.header('content-type'));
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
  const whole = decoderFor(encoding, false).decode(bytes);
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
  // warcio slices as it reads, which copies any array but a Buffer.
  const record = (await WARCParser.parse(new AsyncIterReader([bufferOf(bytes)], null), {
    parseHttp: false,
  })) as WARCRecord;
  const fields = {
    url: record.warcTargetURI,
    date: record.warcDate,
    id: record.warcHeader('WARC-Record-ID'),
    text: '',
  };
  try {
    const { text = '', fault, passedOver } = await contentOf(record, entry, encoding);
    return passedOver ? { at, passedOver } : { at, fields: { ...fields, text }, fault };
  } catch (error) {
    if (error instanceof InputError) return { at, fields, fault: error.message };
    throw error;
  }
}
