import { fstatSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { counted, listed } from '../../shared/files/messages.ts';
import { writeOutput } from '../files/output-file.ts';
import type { Job, Part } from './job.ts';
import { writerFor } from './output-format.ts';

export type Tally = Omit<Part, 'bytes'>;

/** Without it, Excel reads UTF-8 as the system's legacy encoding. A pipe's reader is better off without. */
const BYTE_ORDER_MARK = '\ufeff';

/** Writes the parts to a file or to standard output, and counts their rows. */
export async function deliver(
  parts: AsyncIterable<Part>,
  job: Job,
  output: string | undefined,
  inputs: string[],
): Promise<Tally> {
  const { head, separator = 0, tail = '', renamed } = writerFor(job);
  const tally: Tally = { rows: 0, faults: 0 };
  const isFile = output !== undefined || fstatSync(1).isFile();
  const isNew = output !== undefined || (isFile && fstatSync(1).size === 0);
  const showsProgress = isFile && process.stderr.isTTY;
  if (renamed.length > 0) console.error(`The input has columns with our names, so ours are ${listed(renamed)}.`);

  async function* content(): AsyncGenerator<string | Uint8Array> {
    yield isNew && /^[ct]sv$/.test(job.format) ? BYTE_ORDER_MARK + head : head;
    for await (const { bytes, rows, faults, firstFault } of parts) {
      yield tally.rows === 0 ? bytes.subarray(separator) : bytes;
      tally.rows += rows;
      tally.faults += faults;
      tally.firstFault ??= firstFault;
      if (showsProgress) process.stderr.write(`${counted(tally.rows, 'row')}\r`);
    }
    yield tail;
  }

  if (output !== undefined) await writeOutput(output, content(), inputs);
  else {
    await pipeline(Readable.from(content(), { objectMode: false }), process.stdout, { end: false }).catch((error) => {
      // The reader, such as `head`, has seen enough.
      if (error.code !== 'EPIPE') throw error;
    });
  }
  return tally;
}
