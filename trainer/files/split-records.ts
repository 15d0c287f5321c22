import Papa from 'papaparse';
import { MAX_ROW_BYTES, ROW_TOO_LONG } from './limits.ts';
import type { Entry } from './table.ts';
import { isDamaged, NOT_UTF8 } from './text.ts';

/** The delimiter of a table with one column, whose commas are text. */
export const NO_DELIMITER = '\uffff';
const BAD_QUOTES = 'a quoted cell is not closed properly. Inside quotes, write " as "".';

/** Splits delimited text into numbered rows, piece by piece. A row with broken quotes costs only its own line. */
export class RecordSplitter {
  private rest = '';
  private rows = 0;

  /** `width` is the number of columns, once it is known. */
  constructor(
    private readonly delimiter: string,
    private readonly width = 0,
  ) {}

  /** Takes whole lines. A row that is still inside quotes waits for the next piece. */
  split(piece: string, isLast: boolean): Entry[] {
    const text = this.rest + piece;
    const entries: Entry[] = [];
    let at = 0;
    // The parser reads far past a broken quote, so it gets a window that shrinks at each one and then doubles.
    for (let window = 0; at < text.length; window = 2 * window + 1024) {
      const end = text.indexOf('\n', at + window) + 1 || text.length;
      const { length, stop } = this.parse(text.slice(at, end), entries);
      at += length;
      if (stop === undefined || (stop === 'open' && end < text.length)) continue;
      if (stop === 'open' && !isLast && text.length - at <= MAX_ROW_BYTES) break;
      const lineEnd = text.indexOf('\n', at) + 1 || text.length;
      entries.push(this.unquoted(text.slice(at, lineEnd).replace(/\n$/, '')));
      at = lineEnd;
      window = -512;
    }
    this.rest = text.slice(at);
    return entries;
  }

  /** For a line that was too long to be read. */
  skip(): Entry[] {
    return [...this.split('', true), { at: ++this.rows, fault: ROW_TOO_LONG }];
  }

  private parse(text: string, entries: Entry[]): { length: number; stop?: 'open' | 'broken' } {
    let length = 0;
    let stop: 'open' | 'broken' | undefined;
    Papa.parse<string[]>(text, {
      delimiter: this.delimiter,
      newline: '\n',
      step: ({ data, errors, meta }, parser) => {
        const raw = text.slice(length, meta.cursor);
        if (errors.length > 0) stop = errors[0].code === 'MissingQuotes' ? 'open' : 'broken';
        else if (this.swallowsRows(raw)) stop = 'broken';
        if (stop) return parser.abort();
        if (raw) entries.push(this.entry(data, raw));
        length = meta.cursor;
      },
    });
    return { length, stop };
  }

  /** Most tab-separated files quote nothing, so two stray quotes must not join the full rows between them. */
  private swallowsRows(raw: string): boolean {
    if (this.delimiter !== '\t' || this.width < 2 || raw.indexOf('\n') >= raw.length - 1) return false;
    return raw.split('\n').every((line) => !line || line.split('\t').length === this.width);
  }

  private unquoted(raw: string): Entry {
    const isLiteral = this.delimiter === '\t' || this.delimiter === NO_DELIMITER;
    return isLiteral ? this.entry(raw.split(this.delimiter), raw) : { at: ++this.rows, fault: BAD_QUOTES, raw };
  }

  private entry(cells: string[], raw: string): Entry {
    const at = ++this.rows;
    if (raw.length > MAX_ROW_BYTES + 1) return { at, fault: ROW_TOO_LONG };
    return isDamaged(raw) ? { at, cells, fault: NOT_UTF8 } : { at, cells };
  }
}
