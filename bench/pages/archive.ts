import { AsyncIterReader, WARCRecord, WARCSerializer } from 'warcio';
import type { Page } from './corpus.ts';

/** The pages as Common Crawl stores them: for each a request, a response and a record of metadata. */
export async function archiveOf(pages: readonly Page[], gzip: boolean): Promise<Buffer> {
  const records: Uint8Array[] = [];
  for (const { url, html } of pages) {
    for (const [type, statusline, httpHeaders, body] of [
      ['request', 'GET / HTTP/1.1', { Host: new URL(url).host, Accept: 'text/html' }, ''],
      ['response', 'HTTP/1.1 200 OK', { 'Content-Type': 'text/html; charset=utf-8', Server: 'nginx' }, html],
      ['metadata', undefined, undefined, 'fetchTimeMs: 250\r\n'],
    ] as const) {
      const record = WARCRecord.create(
        { url, type, statusline, httpHeaders },
        new AsyncIterReader([Buffer.from(body)], null),
      );
      records.push(await WARCSerializer.serialize(record, { gzip }));
    }
  }
  return Buffer.concat(records);
}
