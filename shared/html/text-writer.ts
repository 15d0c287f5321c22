import { decodeReference } from './entities.ts';

// What cannot be copied as it stands. A single space between words can.
const IN_PROSE = /[ \t\n\f\r]{2,}|[\t\n\f\r&]/g;
const IN_PRE = /&/g;
const BREAKS = [' ', '\n', '\n\n'];

const isSpace = (code: number): boolean => code === 32 || code === 10 || code === 9 || code === 13 || code === 12;

/** Writes a page's text piece by piece, and remembers where in the markup each piece came from. */
export class TextWriter {
  private readonly pieces: string[] = [];
  private readonly offsets: number[] = [];
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private length = 0;
  /** What is owed before the next piece: an index into BREAKS, or −1. */
  private gap = -1;

  constructor(private readonly html: string) {}

  breakLines(lines: number): void {
    if (lines > 0) this.gap = Math.min(Math.max(this.gap, 0) + lines, 2);
  }

  /** Writes the markup's text from `start` to `end`, with references decoded and, unless `pre`, spaces collapsed. */
  write(start: number, end: number, pre: boolean): void {
    const { html } = this;
    let from = start;
    let to = end;
    if (pre) {
      if (this.gap > 0 || this.length === 0) while (from < to && '\r\n'.includes(html[from])) from++;
    } else {
      while (from < to && isSpace(html.charCodeAt(from))) from++;
      while (from < to && isSpace(html.charCodeAt(to - 1))) to--;
      if (from > start) this.space();
    }
    if (from === to) return;
    const source = html.slice(from, to);
    const pattern = pre ? IN_PRE : IN_PROSE;
    let copied = 0;
    for (let match = pattern.exec(source); match; match = pattern.exec(source)) {
      const decoded = match[0] === '&' ? decodeReference(source, match.index) : ([' ', match[0].length] as const);
      if (!decoded) continue;
      this.add(source.slice(copied, match.index), from + copied, from + match.index);
      copied = match.index + decoded[1];
      if (!pre && isSpace(decoded[0].charCodeAt(0))) this.space();
      else this.add(decoded[0], from + match.index, from + copied);
    }
    this.add(source.slice(copied), from + copied, to);
    if (to < end) this.space();
  }

  toString(): string {
    return this.pieces.join('');
  }

  /** Where the character at `offset` starts in the markup or, with `past` 1, ends. */
  locate(offset: number, past: 0 | 1): number {
    const { offsets, starts, ends, pieces } = this;
    if (offset < 0 || offset >= this.length) return (offset < 0 ? starts[0] : ends.at(-1)) ?? 0;
    let low = 0;
    for (let high = offsets.length; high - low > 1; ) {
      const middle = (low + high) >> 1;
      if (offsets[middle] <= offset) low = middle;
      else high = middle;
    }
    const isCopy = pieces[low].length === ends[low] - starts[low];
    return isCopy ? starts[low] + offset - offsets[low] + past : (past ? ends : starts)[low];
  }

  space(): void {
    this.gap = Math.max(this.gap, 0);
  }

  private add(piece: string, start: number, end: number): void {
    if (piece === '') return;
    const { gap } = this;
    this.gap = -1;
    if (gap >= 0 && this.length > 0) this.add(BREAKS[gap], this.ends[this.ends.length - 1], start);
    this.pieces.push(piece);
    this.offsets.push(this.length);
    this.starts.push(start);
    this.ends.push(end);
    this.length += piece.length;
  }
}
