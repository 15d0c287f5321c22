import { plainName } from '../../shared/files/column-names.ts';
import { isObject } from '../../shared/files/json.ts';
import type { Fields, FileRow } from '../../shared/files/row.ts';

/**
 * A row as the canonical record, followed by the user's other columns.
 * A column that has one of our names, and says something else, is kept as `original_NAME`.
 */
export function recordOf({ text, label, lang, translation, fields }: FileRow): Fields {
  const ours = new Map(Object.entries({ text, label, lang, translation }));
  const record = new Map<string, unknown>(ours);
  for (const [column, value] of Object.entries(fields)) {
    const role = plainName(column);
    let name = column;
    if (ours.has(role)) {
      const written = typeof value === 'string' ? value.trim() : JSON.stringify(value ?? undefined);
      if (!written || (role === 'translation' ? isObject(value) : written === String(ours.get(role)).trim())) continue;
      do name = `original_${name}`;
      while (Object.hasOwn(fields, name));
    }
    record.set(name, value);
  }
  return Object.fromEntries(record);
}
