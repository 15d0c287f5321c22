import { InputError } from '../base/errors.ts';
import { looksLikeTable } from './delimited.ts';
import type { ColumnOptions, Format } from './row.ts';
import type { Text } from './text.ts';

const [PARQUET, WARC] = ['PAR1', 'WARC/1.'];
const ON_THE_COMMAND_LINE = 'Name the file itself on the command line, as in crosstone classify --input FILE';

/** By the bytes that such a file starts with. */
const UNREADABLE = {
  '\xd0\xcf\x11\xe0': 'an old or password-protected Office file. Save it as .xlsx with no password, or as CSV',
  [PARQUET]: `a Parquet file. ${ON_THE_COMMAND_LINE}`,
  [WARC]: `a web archive. ${ON_THE_COMMAND_LINE}`,
  '%PDF-': 'a PDF. Extract its text first',
  '\x1f\x8b': 'compressed with gzip. Unpack it first',
  '\x28\xb5\x2f\xfd': 'compressed with zstd. Unpack it first',
  '\xfd7zXZ': 'compressed with xz. Unpack it first',
  BZh91: 'compressed with bzip2. Unpack it first',
};
const PAGE = /^(\xef\xbb\xbf)?\s*(<\?xml[^>]*>\s*)?<(!doctype html|html)/i;

export const BY_EXTENSION: ReadonlyMap<string, Format> = new Map([
  ['.csv', 'csv'],
  ['.tsv', 'tsv'],
  ['.tab', 'tsv'],
  ['.json', 'json'],
  ['.jsonl', 'jsonl'],
  ['.ndjson', 'jsonl'],
  ['.xlsx', 'xlsx'],
  ['.parquet', 'parquet'],
  ['.warc', 'warc'],
  ['.wet', 'warc'],
  ['.html', 'document'],
  ['.htm', 'document'],
]);

export const extensionOf = (file: string): string => /(\.\w+?)(\.gz|\.zstd?)?$/.exec(file.toLowerCase())?.[1] ?? '';

export const looksLikePage = (file: string, start: string): boolean =>
  BY_EXTENSION.get(extensionOf(file)) === 'document' || PAGE.test(start);

const startOf = (head: Uint8Array): string => String.fromCharCode(...head.subarray(0, 256));
export const startsAsWarc = (head: Uint8Array): boolean => startOf(head).startsWith(WARC);
export const startsAsParquet = (head: Uint8Array): boolean => startOf(head).startsWith(PARQUET);

/** What must be known of a file before it is decoded. */
export function kindOf(file: string, head: Uint8Array, name: string): 'workbook' | 'mail' | 'page' | 'text' {
  const start = startOf(head);
  const unreadable = Object.entries(UNREADABLE).find(([magic]) => start.startsWith(magic))?.[1];
  if (unreadable) throw new InputError(`${name} is ${unreadable}.`);
  if (extensionOf(file) === '.eml') return 'mail';
  return start.startsWith('PK\x03\x04') ? 'workbook' : looksLikePage(file, start) ? 'page' : 'text';
}

/** The format of a text file, from its extension and its start. */
export function formatOf(file: string, { sample, isWhole }: Text, options: ColumnOptions): Format {
  const named = BY_EXTENSION.get(extensionOf(file));
  const start = sample.trimStart();
  const isList = /^\[\s*(\{\s*["}]|\]\s*$|"(?:[^"\\\n]|\\.)*"\s*[,\]])/.test(start);
  if (named === 'json' || named === 'jsonl' || isList || /^\{\s*"/.test(start)) {
    if (isList || /^\{\s*\n/.test(start)) return 'json';
    if (named === 'jsonl' || /^\{.*\}\s*\n\s*\S/.test(start)) return 'jsonl';
    // One line may also be a whole document, such as {"data": […]}.
    return named === 'json' || (isWhole ? /:\s*\[/ : /^\{[^[\n]*\[\s*\{/).test(start) ? 'json' : 'jsonl';
  }
  if (named) return named;
  if (/^(.*\s)?__label__\S/.test(start.split('\n', 1)[0])) return 'fasttext';
  if (PAGE.test(start)) return 'document';
  return looksLikeTable(sample, options) ? 'csv' : 'lines';
}
