// The formats with one record to a line: JSON Lines, fastText's, and plain text.

import type { Format } from '../../shared/files/row.ts';
import type { Bytes } from './bytes.ts';
import { jsonEntry, jsonFault, parseJson } from './json.ts';
import { ROW_TOO_LONG } from './limits.ts';
import { BATCH_ENTRIES, type Batch, type Entry, keysOf, type Lines, type Shape, type Table } from './table.ts';
import { type Block, blocksOf, isDamaged, LINE_FEED, linesOf, NOT_UTF8 } from './text.ts';

const FASTTEXT_LABEL = /(?:^|\s)__label__(\S+)/g;

function parseLine(raw: string, at: number, format: Format): Entry {
  if (isDamaged(raw)) return { at, fault: NOT_UTF8, raw };
  if (format === 'lines') return { at, fields: { text: raw } };
  if (format === 'fasttext') {
    const labels = Array.from(raw.matchAll(FASTTEXT_LABEL), ([, label]) => label);
    const text = raw.replace(FASTTEXT_LABEL, '').trim();
    return { at, fields: { label: labels.length > 1 ? labels : (labels[0] ?? ''), text } };
  }
  try {
    return jsonEntry(parseJson(raw), at, raw);
  } catch (error) {
    return { at, fault: jsonFault(error), raw };
  }
}

export function parseLines({ first, bytes }: Lines, format: Format): Entry[] {
  const entries: Entry[] = [];
  let at = first;
  for (const line of linesOf(Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length))) {
    const trimmed = line.trim();
    if (trimmed) entries.push(parseLine(format === 'jsonl' ? trimmed : line, at, format));
    at++;
  }
  return entries;
}

async function* numbered(blocks: AsyncIterable<Block>): AsyncGenerator<Batch> {
  let next = 1;
  for await (const bytes of blocks) {
    if (!bytes) {
      yield [{ at: next++, fault: ROW_TOO_LONG }];
      continue;
    }
    for (let start = 0, end = 0; start < bytes.length; start = end) {
      const first = next;
      for (; end < bytes.length && next - first < BATCH_ENTRIES; next++) end = bytes.indexOf(LINE_FEED, end) + 1;
      yield { first, bytes: bytes.subarray(start, end) };
    }
  }
}

export async function lineTable({ head, isWhole, chunks }: Bytes, origin: Omit<Shape, 'columns'>): Promise<Table> {
  const { format } = origin;
  const rest = numbered(blocksOf(chunks));
  const firstBatch: Batch = (await rest.next()).value ?? [];
  const inHead = parseLines({ first: 1, bytes: head }, format).filter(({ fields }) => fields);
  // The first line alone may be longer than the head.
  const sample = inHead.length > 0 || Array.isArray(firstBatch) ? inHead : parseLines(firstBatch, format).slice(0, 1);
  async function* batches(): AsyncGenerator<Batch> {
    yield firstBatch;
    yield* rest;
  }
  const isOpenEnded = format === 'jsonl' && !isWhole;
  return { shape: { ...origin, columns: keysOf(sample), isOpenEnded }, sample, batches: batches() };
}
