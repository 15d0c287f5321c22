/** The same bytes, with no copy. */
export const bufferOf = (bytes: Uint8Array): Buffer => Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);

/** A stream whose coming bytes can be looked at before they are taken. */
export class Lookahead {
  /** What has been read and not yet skipped. */
  bytes: Buffer = Buffer.alloc(0);
  /** How many bytes have been skipped. */
  offset = 0;
  /** Read for `peek`, and not yet joined to `bytes`. */
  private readonly ahead: Uint8Array[] = [];
  private readonly source: AsyncIterator<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.source = chunks[Symbol.asyncIterator]();
  }

  /** Reads until `bytes` has this length, and says whether the stream had as much. */
  async has(length: number): Promise<boolean> {
    if (this.bytes.length >= length) return true;
    const parts: Uint8Array[] = this.bytes.length > 0 ? [this.bytes] : [];
    // Growing by half at the least keeps the copying linear.
    for (let size = this.bytes.length; size < Math.max(length, this.bytes.length * 1.5); ) {
      const chunk = this.ahead.shift() ?? (await this.read());
      if (!chunk) break;
      parts.push(chunk);
      size += chunk.length;
    }
    this.bytes = parts.length === 1 ? bufferOf(parts[0]) : Buffer.concat(parts);
    return this.bytes.length >= length;
  }

  /** What follows a place in `bytes`, up to `length`. Unlike `has`, it does not copy all that lies before it. */
  async peek(start: number, length: number): Promise<Buffer> {
    const first = this.bytes.subarray(start, start + length);
    let size = first.length;
    for (let at = 0; size < length; size += this.ahead[at++].length) {
      const chunk = this.ahead[at] ?? (await this.read());
      if (!chunk) break;
      this.ahead[at] = chunk;
    }
    return size === first.length ? first : Buffer.concat([first, ...this.ahead], Math.min(size, length));
  }

  skip(length: number): void {
    this.offset += Math.min(length, this.bytes.length);
    this.bytes = this.bytes.subarray(length);
  }

  /** Skips to the next place where `mark` stands, or to the end. */
  async skipTo(mark: Buffer): Promise<void> {
    while (await this.has(mark.length)) {
      const at = this.bytes.indexOf(mark);
      if (at >= 0) return this.skip(at);
      this.skip(this.bytes.length - mark.length + 1);
    }
    this.skip(this.bytes.length);
  }

  private async read(): Promise<Uint8Array | undefined> {
    return (await this.source.next()).value;
  }
}
