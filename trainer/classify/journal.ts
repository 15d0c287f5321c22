import {
  closeSync,
  constants,
  fstatSync,
  ftruncateSync,
  mkdirSync,
  openSync,
  readSync,
  statSync,
  writevSync,
} from 'node:fs';
import { join, resolve } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { crc32 } from 'node:zlib';
import { counted } from '../../shared/files/messages.ts';
import { STANDARD_INPUT } from '../files/bytes.ts';
import type { Part, Position } from './job.ts';

/** Before each part: its length, the number of its input, and its checksum. */
const HEAD_BYTES = 12;

/** For each file, a checksum of the settings and of all files up to it. Only plain files can be known again. */
function stampsOf(files: readonly string[], settings: unknown): number[] {
  const stamps: number[] = [];
  for (const file of files) {
    const found = file === STANDARD_INPUT ? undefined : statSync(file);
    if (!found?.isFile()) break;
    stamps.push(
      crc32(
        JSON.stringify([resolve(file), found.size, found.mtimeMs]),
        stamps.at(-1) ?? crc32(JSON.stringify(settings)),
      ),
    );
  }
  return stamps;
}

/**
 * A run's parts so far, in one file. Each part's checksum covers the settings, the inputs up to its own and the parts
 * before it. What is read back is therefore a true beginning of this very run, however the last one ended.
 */
export class Journal {
  private readonly stamps: number[];
  private size = 0;
  private checksum = 0;

  /** `settings` is whatever the output depends on beside the files. */
  constructor(
    private readonly folder: string,
    files: readonly string[],
    settings: unknown,
  ) {
    this.stamps = stampsOf(files, settings);
  }

  /** The saved parts, and then those that `work` makes from where they end, each saved as it comes. */
  async *resume(work: (after?: Position) => AsyncIterable<Part>): AsyncGenerator<Part> {
    if (this.stamps.length === 0) return yield* work();
    mkdirSync(this.folder, { recursive: true });
    const file = openSync(join(this.folder, 'rows'), constants.O_RDWR | constants.O_CREAT, 0o600);
    try {
      let after: Position | undefined;
      let rows = 0;
      for (let part = this.read(file); part; part = this.read(file)) {
        if (part.reached.record > 0) after = part.reached;
        rows += part.tally.rows;
        yield part;
      }
      if (rows > 0) console.error(`Resuming after ${counted(rows, 'row')}, which were saved in ${this.folder}.`);
      else if (fstatSync(file).size > this.size)
        console.error(`${this.folder} is of other inputs or options, so this run starts anew.`);
      ftruncateSync(file, this.size);
      for await (const part of work(after)) {
        if (part.reached.input < this.stamps.length) this.write(file, part);
        yield part;
      }
    } finally {
      closeSync(file);
    }
  }

  private checksumOf(bytes: Uint8Array, input: number): number {
    return crc32(bytes, crc32(String(this.stamps[input]), this.checksum));
  }

  private read(file: number): Part | undefined {
    const head = Buffer.alloc(HEAD_BYTES);
    readSync(file, head, 0, HEAD_BYTES, this.size);
    const [length, input, checksum] = [0, 4, 8].map((at) => head.readUInt32LE(at));
    if (this.size + HEAD_BYTES + length > fstatSync(file).size) return undefined;
    const bytes = Buffer.alloc(length);
    readSync(file, bytes, 0, length, this.size + HEAD_BYTES);
    if (length === 0 || this.checksumOf(bytes, input) !== checksum) return undefined;
    this.checksum = checksum;
    this.size += HEAD_BYTES + length;
    return deserialize(bytes);
  }

  private write(file: number, part: Part): void {
    const bytes = serialize(part);
    this.checksum = this.checksumOf(bytes, part.reached.input);
    const head = Buffer.alloc(HEAD_BYTES);
    for (const [at, value] of [bytes.length, part.reached.input, this.checksum].entries())
      head.writeUInt32LE(value, 4 * at);
    this.size += writevSync(file, [head, bytes], this.size);
  }
}
