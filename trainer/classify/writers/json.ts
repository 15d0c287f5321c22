import type { Job } from '../job.ts';
import { freeName, type Writer } from './writer.ts';

/** Each row's own fields, then the result's. A JSON line is extended as it stands, so no number in it is rounded. */
export function jsonWriter({ layout, format, models }: Job): Writer {
  const columns = new Set(layout.columns);
  const keys = ['language', ...models.map(({ name }) => name)];
  const renamed = keys.filter((key) => columns.has(key)).map((key) => freeName(key, (name) => columns.has(name)));
  const isList = format === 'json';
  return {
    ...(isList ? { head: '[', separator: 1, tail: '\n]\n' } : { head: '' }),
    renamed,
    row({ fields }, outcome, json = JSON.stringify(fields)) {
      const isTaken = (name: string): boolean => columns.has(name) || Object.hasOwn(fields, name);
      let added: object = typeof outcome === 'string' ? { error: outcome } : outcome;
      if (typeof outcome === 'string' || keys.some(isTaken)) {
        added = Object.fromEntries(Object.entries(added).map(([key, value]) => [freeName(key, isTaken), value]));
      }
      const isEmpty = typeof outcome === 'string' && Object.keys(fields).length === 0;
      const record = `${json.slice(0, -1)}${isEmpty ? '' : ','}${JSON.stringify(added).slice(1)}`;
      return isList ? `,\n${record}` : `${record}\n`;
    },
  };
}
