import { LINE_FEED } from '../../files/text.ts';
import type { Job } from '../job.ts';
import { JsonBytes } from './json-bytes.ts';
import { type Classified, freeName, type Writer } from './writer.ts';

/** Each row's own fields, then the result's. A JSON line is extended as it stands, so no number in it is rounded. */
export function jsonWriter({ layout, format, models }: Job): Writer {
  const columns = new Set(layout.columns);
  const keys = ['language', ...models.map(({ name }) => name)];
  const renamed = keys.filter((key) => columns.has(key)).map((key) => freeName(key, (name) => columns.has(name)));
  const isList = format === 'json';
  const out = new JsonBytes();

  function record({ row: { fields }, outcome, json }: Classified): void {
    const isTaken = (name: string): boolean => columns.has(name) || Object.hasOwn(fields, name);
    const isError = typeof outcome === 'string';
    let added: object = isError ? { error: outcome } : outcome;
    if (isError || keys.some(isTaken)) {
      added = Object.fromEntries(Object.entries(added).map(([key, value]) => [freeName(key, isTaken), value]));
    }
    if (isList) out.text(',\n');
    if (json) out.text(json);
    else out.value(fields);
    out.extend(added, isError && Object.keys(fields).length === 0);
    if (!isList) out.byte(LINE_FEED);
  }

  return {
    ...(isList ? { head: '[', separator: 1, tail: '\n]\n' } : { head: '' }),
    renamed,
    write(rows) {
      for (const row of rows) record(row);
      return out.take();
    },
  };
}
