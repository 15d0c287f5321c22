import { MIMEType } from 'node:util';
import sniffEncoding from 'html-encoding-sniffer';
import { AsyncIterReader, WARCParser, type WARCRecord } from 'warcio';
import { InputError } from '../../../shared/base/errors.ts';
import { looksLikePage } from '../../../shared/files/format.ts';
import { ROW_TOO_LONG } from '../../../shared/files/limits.ts';
import type { Entry } from '../../../shared/files/table.ts';
import { decoderFor } from '../../../shared/files/text.ts';
import { mainText } from '../../../shared/html/main-text.ts';
import { bodyOf } from './body.ts';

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

/** Why a record is no document, as far as its heads tell. */
function reasonToPassOver({ warcType, warcTargetURI, warcContentType, httpHeaders }: WARCRecord): string | undefined {
  // wget stores its own log as a resource.
  if (!WITH_CONTENT.includes(warcType) || warcTargetURI?.startsWith('metadata:')) return "the crawler's own";
  if (!httpHeaders) return undefined;
  if (warcContentType?.startsWith('text/dns')) return NOT_TEXT;
  if (!httpHeaders.protocol?.startsWith('HTTP/')) throw new InputError('it is a response with no HTTP status line.');
  return /^2/.test(String(httpHeaders.statusCode)) ? undefined : 'redirected or failed';
}

/** A record's text and why it cannot be trusted, or why it has none. */
async function contentOf(
  record: WARCRecord,
  { isTooLong }: Entry,
  defaultEncoding: string,
): Promise<{ text?: string; fault?: string; passedOver?: string }> {
  const { headers } = record.httpHeaders ?? record.warcHeaders;
  const header = (name: string): string => headers.get(name) ?? '';
  const type = mediaTypeOf(header('content-type'));
  const isText = !type || [...PAGE_TYPES, 'text/plain'].includes(type.essence);
  const passedOver = reasonToPassOver(record) ?? (isText ? undefined : NOT_TEXT);
  if (passedOver) return { passedOver };
  if (isTooLong) return { fault: ROW_TOO_LONG };

  const bytes = await bodyOf(await record.readFully(), header);
  const isPage = type
    ? PAGE_TYPES.includes(type.essence)
    : looksLikePage('', String.fromCharCode(...bytes.subarray(0, 256)));
  if (!type && !isPage) return { passedOver: NOT_TEXT };
  // A WET file's texts were converted to UTF-8.
  const declared = record.warcType === 'conversion' ? 'utf-8' : undefined;
  const transportLayerEncodingLabel = type?.params.get('charset') ?? declared;
  const settings = { transportLayerEncodingLabel, defaultEncoding, xml: !isPage };
  const encoding = sniffEncoding(bytes, settings);
  const decoded = decoderFor(encoding, false).decode(bytes);
  if (decoded.slice(0, 1000).includes('\0')) return { passedOver: NOT_TEXT };
  const text = isPage ? mainText(decoded) : decoded.trim();
  // Wrong bytes matter only in the text that is kept. A page that was cut short may end within a character.
  if (!text.slice(0, -1).includes('\ufffd') || isValid(bytes, encoding)) return { text };
  const remedy = 'For pages that declare no encoding, name one with --encoding.';
  return { text, fault: `its text is not valid ${encoding.toUpperCase()}. ${remedy}` };
}

function isValid(bytes: Uint8Array, encoding: string): boolean {
  try {
    decoderFor(encoding, true).decode(bytes, { stream: true });
    return true;
  } catch {
    return false;
  }
}

/** Turns a WARC record's bytes into a row with its main text. `encoding` is for a page that declares none. */
export async function readRecord(entry: Entry, encoding = 'utf-8'): Promise<Entry> {
  const { at, record: bytes } = entry;
  if (!bytes) return entry;
  const record = (await WARCParser.parse(new AsyncIterReader([bytes], null))) as WARCRecord;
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
