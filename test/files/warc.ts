/** One WARC record. */
export function warcRecord(type: string, url: string, contentType: string, block: string | Uint8Array): Buffer {
  const bytes = Buffer.from(block);
  const head = [
    'WARC/1.0',
    `WARC-Type: ${type}`,
    'WARC-Date: 2024-05-01T12:00:00Z',
    `WARC-Record-ID: <urn:test:${type}:${url}>`,
    `WARC-Target-URI: ${url}`,
    `Content-Type: ${contentType}`,
    `Content-Length: ${bytes.length}`,
  ];
  return Buffer.concat([Buffer.from(`${head.join('\r\n')}\r\n\r\n`), bytes, Buffer.from('\r\n\r\n')]);
}

/** A record of an HTTP response. */
export function response(
  url: string,
  body: string | Uint8Array,
  headers = ['Content-Type: text/html'],
  status = '200 OK',
): Buffer {
  const head = Buffer.from([`HTTP/1.1 ${status}`, ...headers, '\r\n'].join('\r\n'));
  return warcRecord('response', url, 'application/http; msgtype=response', Buffer.concat([head, Buffer.from(body)]));
}
