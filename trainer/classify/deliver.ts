import { fstatSync } from 'node:fs';
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { BYTE_ORDER_MARK } from '../../shared/files/labelled/csv.ts';
import { counted, listed } from '../../shared/files/messages.ts';
import { writeOutput } from '../files/output-file.ts';
import type { Job, Part } from './job.ts';
import { WRITERS } from './output-format.ts';
import { Summary } from './summary.ts';

/** Writes the parts to a file or to standard output, and counts their rows. */
export async function deliver(
  parts: AsyncIterable<Part>,
  job: Job,
  output: string | undefined,
  inputs: readonly string[],
): Promise<Summary> {
  const { assemble, renamed } = WRITERS[job.format](job);
  const summary = new Summary();
  const { tally } = summary;
  const isFile = output !== undefined || fstatSync(1).isFile();
  const isNew = output !== undefined || (isFile && fstatSync(1).size === 0);
  const showsProgress = isFile && process.stderr.isTTY;
  if (renamed.length > 0) console.error(`The input has columns with our names, so ours are ${listed(renamed)}.`);

  async function* pieces(): AsyncGenerator<unknown> {
    for await (const part of parts) {
      yield part.piece;
      summary.add(part);
      if (showsProgress) process.stderr.write(`${counted(tally.rows, 'row')}\r`);
    }
  }

  async function* content(): AsyncGenerator<string | Uint8Array> {
    // A pipe's reader is better off without the mark.
    if (isNew && /^[ct]sv$/.test(job.format)) yield BYTE_ORDER_MARK;
    yield* assemble(pieces(), tally);
  }

  if (output !== undefined) await writeOutput(output, content(), inputs);
  else {
    await pipeline(Readable.from(content(), { objectMode: false }), process.stdout, { end: false }).catch((error) => {
      // The reader, such as `head`, has seen enough.
      if (error.code !== 'EPIPE') throw error;
    });
  }
  return summary;
}
