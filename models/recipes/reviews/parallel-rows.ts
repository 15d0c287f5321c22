import { join } from 'node:path';
import type { Unlabelled } from '../../../shared/files/row.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import { readRows } from '../../../trainer/files/read.ts';

/** NTREX's news sentences, each in all of these languages. They widen the embeddings beyond reviews. */
export async function newsRows(data: string, languages: readonly string[]): Promise<Unlabelled[]> {
  const rows = await readRows([join(data, 'languages', 'ntrex.train.jsonl.gz')]);
  const wanted = rows.filter(({ lang }) => languages.includes(lang as string));
  // An id ends with the sentence's number.
  return [...groupBy(wanted, ({ id }) => id?.split('-').at(-1)).values()].map(([first, ...others]) => ({
    text: first.text,
    lang: first.lang as string,
    translation: Object.fromEntries(others.map(({ lang, text }) => [lang, text])),
  }));
}
