import { extname } from 'node:path';
import { InputError } from '../../shared/base/errors.ts';
import type { ColumnOptions, Format } from '../../shared/files/row.ts';
import { startsWith } from './bytes.ts';
import { looksLikeTable } from './delimited.ts';

const UNREADABLE = {
  d0cf11e0: 'an old or password-protected Office file. Save it as .xlsx with no password, or as CSV',
  '50415231': 'a Parquet file. Export it as JSON Lines or CSV',
  '255044462d': 'a PDF. Extract its text first',
  '28b52ffd': 'compressed with zstd. Unpack it into --input -',
  fd377a585a: 'compressed with xz. Unpack it into --input -',
  '425a683931': 'compressed with bzip2. Unpack it into --input -',
};

export const BY_EXTENSION: ReadonlyMap<string, Format> = new Map([
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.tab', 'tsv'],
  ['.json', 'json'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.xlsx', 'xlsx'],
  ['.html', 'document'],
  ['.htm', 'document'],
]);

export const extensionOf = (file: string): string => extname(file.toLowerCase().replace(/\.gz$/, ''));

export function isWorkbook(head: Buffer, name: string): boolean {
  const kind = Object.entries(UNREADABLE).find(([magic]) => startsWith(head, magic))?.[1];
  if (kind) throw new InputError(`${name} is ${kind}.`);
  return startsWith(head, '504b0304');
}

/** The format of a text file, from its extension and its start. */
export function formatOf(file: string, head: string, options: ColumnOptions): Format {
  const named = BY_EXTENSION.get(extensionOf(file));
  const start = head.trimStart();
  const isList = /^\[\s*(\{\s*["}]|\]\s*$|"(?:[^"\\\n]|\\.)*"\s*[,\]])/.test(start);
  if (named === 'json' || named === 'jsonl' || isList || /^\{\s*"/.test(start)) {
    if (isList || /^\{\s*\n/.test(start)) return 'json';
    // One line may also be a whole document, such as {"data": […]}.
    if (named === 'jsonl' || /^\{.*\}\s*\n\s*\S/.test(start)) return 'jsonl';
    return named === 'json' || /^\{[^[\n]*\[\s*\{/.test(start) ? 'json' : 'jsonl';
  }
  if (named) return named;
  if (/^(.*\s)?__label__\S/.test(start.split('\n', 1)[0])) return 'fasttext';
  if (/^<(!doctype html|html)/i.test(start)) return 'document';
  return looksLikeTable(head, options) ? 'csv' : 'lines';
}
