import { fileURLToPath } from 'node:url';
import { readTable } from './table.ts';

/** A model-written sentence that tries one kind of wording, and the labels that are right for it. */
export interface Trial {
  kind: string;
  accept: string[];
  lang: string;
  text: string;
}

export async function behaviourTrials(): Promise<Trial[]> {
  const lines = await readTable(fileURLToPath(new URL('behaviour.tsv', import.meta.url)));
  return lines.flatMap(({ kind, accept, ...texts }) =>
    Object.entries(texts).map(([lang, text]) => ({ kind, accept: accept.split('|'), lang, text })),
  );
}
