import type { Classified, Job } from '../../../shared/files/labelled/job.ts';
import { freeName, type Writer } from '../../../shared/files/labelled/writer.ts';
import { JsonBytes } from './json-bytes.ts';

/** Each row's own fields, then the result's. A JSON line is extended as it stands, so no number in it is rounded. */
function recordWriter({ layout, models }: Job, before: string, after: string): Omit<Writer<Uint8Array>, 'assemble'> {
  const columns = new Set(layout.columns);
  const keys = ['language', ...models.map(({ name }) => name)];
  const out = new JsonBytes();

  function record({ entry, row: { fields }, outcome }: Classified): void {
    const isTaken = (name: string): boolean => columns.has(name) || Object.hasOwn(fields, name);
    const isError = typeof outcome === 'string';
    let added: object = isError ? { error: outcome } : outcome;
    if (isError || keys.some(isTaken)) {
      added = Object.fromEntries(Object.entries(added).map(([key, value]) => [freeName(key, isTaken), value]));
    }
    out.ascii(before);
    if (entry.fields && entry.raw) out.text(entry.raw);
    else out.value(fields);
    out.extend(added, isError && Object.keys(fields).length === 0);
    out.ascii(after);
  }

  return {
    renamed: keys.filter((key) => columns.has(key)).map((key) => freeName(key, (name) => columns.has(name))),
    write(rows) {
      for (const row of rows) record(row);
      return out.take();
    },
  };
}

export const jsonLinesWriter = (job: Job): Writer<Uint8Array> => ({
  ...recordWriter(job, '', '\n'),
  assemble: (pieces) => pieces,
});

export const jsonWriter = (job: Job): Writer<Uint8Array> => ({
  ...recordWriter(job, ',\n', ''),
  async *assemble(pieces) {
    yield '[';
    let isFirst = true;
    for await (const piece of pieces) {
      yield isFirst ? piece.subarray(','.length) : piece;
      isFirst &&= piece.length === 0;
    }
    yield '\n]\n';
  },
});
