import { isInteger, parse as parseLosslessly } from 'lossless-json';
import { InputError } from '../base/errors.ts';
import { isTextName, plainName } from './column-names.ts';
import { MAX_JSON_LENGTH } from './limits.ts';
import { listed, quoted, tell } from './messages.ts';
import type { ColumnOptions, Fields } from './row.ts';
import { type Entry, keysOf, type Named, type Table, tableOf } from './table.ts';
import { countLines, type Text, wholeText } from './text.ts';

/** Where services put the rows of a reply. */
const LIST_NAME = /^(data|items|results|rows|records|entries|texts)$/i;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

function hasLongInteger(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  if (depth > 500) throw new SyntaxError('it is nested too deeply');
  for (const key in value) if (hasLongInteger((value as Fields)[key], depth + 1)) return true;
  return false;
}

/** Whole numbers too long for a double, such as a tweet's id, keep their digits as strings. Only they need the slower parser. */
export function parseJson(json: string): unknown {
  const value = JSON.parse(json);
  if (!hasLongInteger(value)) return value;
  return parseLosslessly(json, null, {
    parseNumber: (digits) => (isInteger(digits) && !Number.isSafeInteger(+digits) ? digits : +digits),
    onDuplicateKey: ({ newValue }) => newValue,
  });
}

export const jsonFault = (error: unknown): string =>
  `it is not valid JSON (${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}).`;

export function jsonEntry(value: unknown, at: number, raw?: string): Entry {
  if (isObject(value)) return { at, fields: value, raw };
  if (typeof value === 'string') return { at, fields: { text: value } };
  return { at, fault: 'it is not an object such as {"text": "…"}.', raw: JSON.stringify(value) };
}

const listsIn = (object: Fields): [key: string, list: unknown[]][] =>
  Object.entries(object).flatMap(([key, value]) =>
    Array.isArray(value) ? [[key, value]] : isObject(value) ? listsIn(value) : [],
  );

/** A list; or the list of rows that an object wraps, whatever `message` stands beside it; or a single record. */
function recordsOf(value: unknown, name: string, options: ColumnOptions): unknown[] {
  if (!isObject(value)) return Array.isArray(value) ? value : [value];
  const lists = listsIn(value);
  const wanted = (options.textColumn ?? ['text']).map(plainName);
  const isRecord = Object.keys(value).some((key) => wanted.includes(plainName(key)) && typeof value[key] === 'string');
  const hasText = (record: unknown): boolean =>
    isObject(record) && Object.keys(record).some((key) => isTextName(key, options));
  const tiers = [
    lists.filter(([key, [first]]) => hasText(first) && (!isRecord || options.textColumn || LIST_NAME.test(key))),
    lists.filter(([key]) => !isRecord && LIST_NAME.test(key)),
    lists.filter(([key, [first]]) => !isRecord && (isObject(first) || isTextName(key, {}) || !hasText(value))),
  ];
  const found = tiers.find(({ length }) => length > 0);
  if (!found) return [value];
  const keys = found.map(([key]) => key);
  if (keys.length > 1) throw new InputError(`${name} holds several lists: ${listed(keys)}. Give each its own file.`);
  tell(options, `${name}: the rows are the list ${quoted(keys[0])}.`);
  return found[0][1];
}

export async function jsonTable(text: Text, named: Named, options: ColumnOptions): Promise<Table> {
  const { name } = named;
  const remedy = "for a JSON document. JSON Lines has no limit: convert it with jq -c '.[]'.";
  const json = await wholeText(text, MAX_JSON_LENGTH, name, remedy);
  let value: unknown;
  try {
    value = json.trim() ? parseJson(json) : [];
  } catch (error) {
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = position ? `, line ${countLines(json.slice(0, +position)) + 1}` : '';
    throw new InputError(`${name}${line}: ${jsonFault(error)}`);
  }
  const entries = recordsOf(value, name, options).map((record, index) => jsonEntry(record, index + 1));
  return tableOf({ ...named, columns: keysOf(entries) }, entries);
}
