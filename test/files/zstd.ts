/** A zstd frame of one stored block, which Node 20 cannot write itself (RFC 8878, section 3.1.1). */
export function zstdFrame(content: string | Uint8Array): Buffer {
  const bytes = Buffer.from(content);
  const head = Buffer.from('28b52ffd0038000000', 'hex');
  head.writeUIntLE(bytes.length * 8 + 1, 6, 3);
  return Buffer.concat([head, bytes]);
}
