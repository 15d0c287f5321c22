// The formats with one record to a line: JSON Lines, fastText's, and plain text.
import { jsonEntry, jsonFault, parseJson } from './json.ts';
import { ROW_TOO_LONG } from './limits.ts';
import type { Format } from './row.ts';
import { BATCH_ENTRIES, type Batch, type Entry, keysOf, type Named, type Table } from './table.ts';
import { type Block, blocksOf, type Text } from './text.ts';

const FASTTEXT_LABEL = /(?:^|\s)__label__(\S+)/g;

function parseLine(raw: string, at: number, format: Format): Entry {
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

export function entriesOf(batch: Batch, { format }: Named): Entry[] {
  if (Array.isArray(batch)) return batch;
  const entries: Entry[] = [];
  let at = batch.first;
  for (const line of batch.text.split('\n')) {
    const trimmed = line.trim();
    if (trimmed) entries.push(parseLine(format === 'jsonl' ? trimmed : line, at, format));
    at++;
  }
  return entries;
}

async function* numbered(blocks: AsyncIterable<Block>): AsyncGenerator<Batch> {
  let next = 1;
  for await (const block of blocks) {
    if (block === null) yield [{ at: next++, fault: ROW_TOO_LONG }];
    for (let start = 0, end = 0; block && start < block.length; start = end) {
      const first = next;
      for (; end < block.length && next - first < BATCH_ENTRIES; next++) end = block.indexOf('\n', end) + 1;
      yield { first, text: block.slice(start, end) };
    }
  }
}

export async function lineTable(text: Text, named: Named): Promise<Table> {
  const rest = numbered(blocksOf(text.pieces));
  const firstBatch: Batch = (await rest.next()).value ?? [];
  const inHead = entriesOf({ first: 1, text: text.sample }, named).filter(({ fields }) => fields);
  // The first line alone may be longer than the head.
  const sample = inHead.length > 0 ? inHead : entriesOf(firstBatch, named).slice(0, 1);
  async function* batches(): AsyncGenerator<Batch> {
    yield firstBatch;
    yield* rest;
  }
  const isOpenEnded = named.format === 'jsonl' && !text.isWhole;
  return { shape: { ...named, columns: keysOf(sample), isOpenEnded }, sample, batches: batches() };
}
