const [QUOTE, BACKSLASH, COMMA, COLON, MINUS, POINT, ZERO, OPEN, CLOSE] = Buffer.from('"\\,:-.0{}');
/** Longer strings are quicker through the runtime. */
const SHORT = 32;

/**
 * Writes what `JSON.stringify` would, straight into UTF-8. A result is mostly short names and six-digit fractions,
 * which go this way in a fraction of the time; everything else goes through `JSON.stringify`.
 */
export class JsonBytes {
  private buffer = Buffer.allocUnsafe(1 << 16);
  private length = 0;

  text(text: string): void {
    this.reserve(3 * text.length);
    this.length += this.buffer.write(text, this.length);
  }

  ascii(marks: string): void {
    for (let at = 0; at < marks.length; at++) this.byte(marks.charCodeAt(at));
  }

  private byte(code: number): void {
    this.reserve(1);
    this.buffer[this.length++] = code;
  }

  /** Adds members to the object that was written last. */
  extend(members: object, isEmpty: boolean): void {
    this.length--;
    this.members(members, isEmpty);
  }

  value(value: unknown): void {
    if (typeof value === 'string') this.string(value);
    else if (typeof value === 'number') this.number(value);
    else if (typeof value !== 'object' || value === null || Array.isArray(value)) this.text(JSON.stringify(value));
    else {
      this.byte(OPEN);
      this.members(value, true);
    }
  }

  /** A copy of all that was written, after which it starts anew. */
  take(): Uint8Array {
    const bytes = Buffer.from(this.buffer.subarray(0, this.length));
    this.length = 0;
    return bytes;
  }

  private members(object: object, isFirst: boolean): void {
    for (const key in object) {
      if (!isFirst) this.byte(COMMA);
      isFirst = false;
      this.string(key);
      this.byte(COLON);
      this.value(object[key as keyof object]);
    }
    this.byte(CLOSE);
  }

  private string(text: string): void {
    this.reserve(SHORT + 2);
    const { buffer } = this;
    const start = this.length + 1;
    let at = 0;
    for (const end = text.length <= SHORT ? text.length : 0; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code < 0x20 || code > 0x7e || code === QUOTE || code === BACKSLASH) break;
      buffer[start + at] = code;
    }
    if (at < text.length) this.text(JSON.stringify(text));
    else {
      buffer[start - 1] = buffer[start + at] = QUOTE;
      this.length = start + at + 1;
    }
  }

  private number(value: number): void {
    const size = Math.abs(value);
    let millionths = Math.round(size * 1e6) | 0;
    if (!(size > 0 && size < 1 && millionths / 1e6 === size)) {
      this.text(JSON.stringify(value));
      return;
    }
    if (value < 0) this.byte(MINUS);
    this.reserve(8);
    const { buffer, length } = this;
    buffer[length] = ZERO;
    buffer[length + 1] = POINT;
    for (let at = length + 7; at > length + 1; at--) {
      buffer[at] = ZERO + (millionths % 10);
      millionths = (millionths / 10) | 0;
    }
    this.length += 8;
    while (buffer[this.length - 1] === ZERO) this.length--;
  }

  private reserve(bytes: number): void {
    if (this.length + bytes <= this.buffer.length) return;
    const larger = Buffer.allocUnsafe(Math.max(2 * this.buffer.length, this.length + bytes + (1 << 16)));
    this.buffer.copy(larger, 0, 0, this.length);
    this.buffer = larger;
  }
}
