import { InputError } from '../../shared/base/errors.ts';
import { listed } from '../../shared/files/messages.ts';
import type { ColumnOptions, Fields } from '../../shared/files/row.ts';
import { readWhole } from './bytes.ts';
import { isTextName } from './column-names.ts';
import { MAX_JSON_BYTES } from './limits.ts';
import { type Entry, inBatches, keysOf, type Shape, type Table } from './table.ts';
import { isDamaged, linesOf, NOT_UTF8 } from './text.ts';

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whole numbers too long for a double, such as a tweet's id, keep their digits as strings. */
export function parseJson(json: string): unknown {
  const value = JSON.parse(json);
  if (!hasLongInteger(value)) return value;
  let isInString = false;
  return JSON.parse(
    json.replace(/\\.|"|-?\d[\d.eE+-]*/g, (token) => {
      if (token === '"') isInString = !isInString;
      return !isInString && /^-?\d+$/.test(token) && !Number.isSafeInteger(+token) ? `"${token}"` : token;
    }),
  );
}

function hasLongInteger(value: unknown, depth = 0): boolean {
  if (typeof value === 'number') return Math.abs(value) > Number.MAX_SAFE_INTEGER;
  if (typeof value !== 'object' || value === null) return false;
  if (depth > 500) throw new SyntaxError('it is nested too deeply');
  for (const key in value) if (hasLongInteger((value as Fields)[key], depth + 1)) return true;
  return false;
}

export const jsonFault = (error: unknown): string =>
  `it is not valid JSON (${(error as Error).message.replace(/\p{Cc}+/gu, ' ')}).`;

export function jsonEntry(value: unknown, at: number, raw?: string): Entry {
  if (isObject(value)) return { at, fields: value, raw };
  if (typeof value === 'string') return { at, fields: { text: value } };
  return { at, fault: 'it is not an object such as {"text": "…"}.', raw: JSON.stringify(value) };
}

/** A list; or the one list of records in an object, as in {"data": […]}; or a single record. */
function recordsOf(value: unknown, name: string, options: ColumnOptions): unknown[] {
  if (Array.isArray(value)) return value;
  if (!isObject(value)) return [value];
  const keys = Object.keys(value);
  if (keys.some((key) => isTextName(key, options) && typeof value[key] === 'string')) return [value];
  const lists = keys.filter((key) => Array.isArray(value[key]) && (keys.length === 1 || isObject(value[key][0])));
  if (lists.length > 1) throw new InputError(`${name} holds several lists: ${listed(lists)}. Give each its own file.`);
  return lists.length === 1 ? (value[lists[0]] as unknown[]) : [value];
}

export async function jsonTable(
  chunks: AsyncIterable<Buffer>,
  origin: Omit<Shape, 'columns'>,
  options: ColumnOptions,
): Promise<Table> {
  const { name } = origin;
  const remedy = "for a JSON document. JSON Lines has no limit: convert it with jq -c '.[]'.";
  const lines = linesOf(await readWhole(chunks, MAX_JSON_BYTES, name, remedy));
  const damaged = lines.findIndex(isDamaged);
  if (damaged >= 0) throw new InputError(`${name}, line ${damaged + 1}: ${NOT_UTF8}`);
  const json = lines.join('\n');
  let value: unknown;
  try {
    value = json.trim() ? parseJson(json) : [];
  } catch (error) {
    const position = /at position (\d+)/.exec((error as Error).message)?.[1];
    const line = position ? `, line ${json.slice(0, +position).split('\n').length}` : '';
    throw new InputError(`${name}${line}: ${jsonFault(error)}`);
  }
  const entries = recordsOf(value, name, options).map((record, index) => jsonEntry(record, index + 1));
  return {
    shape: { ...origin, columns: keysOf(entries) },
    sample: entries.slice(0, 1000),
    batches: inBatches(entries),
  };
}
