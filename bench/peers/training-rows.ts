import { translateCached } from '../../models/recipes/common/cached-translation.ts';
import { readCorpus } from '../../models/recipes/common/documents.ts';
import { CORPORA } from '../../models/recipes/reviews/corpora.ts';
import type { Example } from '../../shared/files/row.ts';
import { seededRandom, shuffle } from '../../trainer/maths/random.ts';

const ROWS_OF_EACH_FILE = 20_000;
const TRANSLATED_BYTES = 1.5e6;

/** A sample of each train file that the shipped model learns from. */
export function trainRows(data: string): Example[] {
  const files = CORPORA.flatMap(({ name, languages }) =>
    languages.map((language) => readCorpus(data, `sentiment/${name}`, new RegExp(`^${language}\\.train\\.`))),
  );
  const random = seededRandom(1);
  return shuffle(
    files.flatMap((rows) => shuffle(rows, random).slice(0, ROWS_OF_EACH_FILE)),
    random,
  );
}

/** The rows that are in a language, or that come with a translation into it. */
export const rowsIn = (rows: readonly Example[], lang: string): Example[] =>
  rows.flatMap((row) => {
    const text = row.lang === lang ? row.text : row.translation?.[lang];
    return text ? { text, label: row.label, lang } : [];
  });

/** No Italian corpus may be trained on, so Apertium translates a sample of the Spanish rows. */
export async function italianRows(rows: readonly Example[]): Promise<Example[]> {
  let bytes = 0;
  const sample = rowsIn(rows, 'es').filter(({ text }) => {
    bytes += Buffer.byteLength(text);
    return bytes <= TRANSLATED_BYTES;
  });
  const spanish = sample.map(({ text }) => text);
  const italian = await translateCached(spanish, 'es', 'it');
  return sample.map(({ label }, at) => ({ text: italian[at], label, lang: 'it' }));
}
