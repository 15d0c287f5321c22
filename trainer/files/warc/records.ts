// Where each record of a WARC file starts and ends. warcio trusts every length, so one wrong digit would cost it the file.
import { MAX_ROW_LENGTH } from '../../../shared/files/limits.ts';
import type { Entry } from '../../../shared/files/table.ts';
import { Lookahead } from '../streams/lookahead.ts';
import { field, MAX_HEAD_BYTES, messageIn } from './message.ts';

const MARK = Buffer.from('WARC/1.');
const FIRST_LINE = /^WARC\/1\.\d\r\n/;
const BLANK_LINE = '\r\n\r\n';
/** Enough to see the line ends after a record, and the start of the next. */
const SEAM_BYTES = 16;

const contentLengthOf = field('Content-Length');

const startOf = ({ bytes }: Lookahead): string => bytes.toString('latin1', 0, SEAM_BYTES);
const lineEndsIn = (text: string): number => text.slice(0, SEAM_BYTES).search(/[^\r\n]|$/);

/** The length that the record at the input's start claims, with its head. */
async function claimedLength(input: Lookahead): Promise<number | undefined> {
  await input.has(SEAM_BYTES);
  if (!FIRST_LINE.test(startOf(input))) return undefined;
  let record = messageIn(input.bytes);
  if (!record) {
    await input.has(MAX_HEAD_BYTES);
    record = messageIn(input.bytes);
  }
  // A head that was cut off runs into that of the next record.
  if (!record || /WARC\/1\.\d\r\n/.test(record.head.slice(1))) return undefined;
  const length = contentLengthOf(record) ?? '';
  return /^\d+$/.test(length) ? input.bytes.length - record.body.length + Number(length) : undefined;
}

/** Whether a record ends where it claims to. If what follows is no record, the damage may be that one's alone. */
async function endsAt(input: Lookahead, end: number): Promise<boolean> {
  if (!(await input.has(end))) return false;
  const seam = (await input.peek(end, 2 * SEAM_BYTES)).toString('latin1');
  const next = seam.slice(lineEndsIn(seam));
  if (next === '' || FIRST_LINE.test(next)) return true;
  return seam.startsWith(BLANK_LINE) && !input.bytes.subarray(1, end).includes(MARK);
}

async function skipToNextRecord(input: Lookahead): Promise<void> {
  do {
    input.skip(1);
    await input.skipTo(MARK);
  } while ((await input.has(SEAM_BYTES)) && !FIRST_LINE.test(startOf(input)));
  if (input.bytes.length < SEAM_BYTES) input.skip(SEAM_BYTES);
}

async function nextRecord(input: Lookahead, at: number): Promise<Entry> {
  const length = await claimedLength(input);
  const isLong = length !== undefined && length > MAX_ROW_LENGTH;
  if (length !== undefined && !isLong && (await endsAt(input, length))) {
    const record = input.bytes.subarray(0, length);
    input.skip(length);
    return { at, record };
  }
  if (isLong) await input.has(2 * MAX_HEAD_BYTES);
  const [start, head] = [input.offset, new Uint8Array(input.bytes.subarray(0, isLong ? 2 * MAX_HEAD_BYTES : 0))];
  await skipToNextRecord(input);
  if (isLong && input.offset - start >= length) return { at, record: head, isTooLong: true };
  const cause = input.bytes.length > 0 ? 'Reading went on at the next record.' : 'No record follows it.';
  return { at, fault: `it is damaged or cut off. ${cause}` };
}

/** Each record's bytes, numbered from 1. What lies between two sound records is one entry with a fault. */
export async function* warcRecords(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  const input = new Lookahead(chunks);
  for (let at = 1; await input.has(1); ) {
    const lineEnds = lineEndsIn(startOf(input));
    if (lineEnds > 0) input.skip(lineEnds);
    else yield await nextRecord(input, at++);
  }
}
