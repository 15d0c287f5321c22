import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '../../../trainer/arrays.ts';
import { type Random, shuffle } from '../../../trainer/maths/random.ts';
import type { TrainingRow } from '../../../trainer/pipeline/job.ts';

/** A row of a public corpus, with the fields that only these recipes need. */
export interface Document extends TrainingRow {
  id: string;
  source: string;
  /** CORE's registers and subregisters. */
  labels?: string[];
  /** Only for learning from: a further passage of a document, or a model-written one. */
  isExtra?: boolean;
}

/** Reads the files of one corpus whose names match, such as `/^fi\.dev/`. */
export function readCorpus(data: string, corpus: string, names: RegExp): Document[] {
  const files = readdirSync(join(data, corpus)).filter((file) => names.test(file));
  return files.sort().flatMap((file) => {
    const lines = String(gunzipSync(readFileSync(join(data, corpus, file)))).trimEnd();
    return lines.split('\n').map((line) => ({ source: corpus.split('/').at(-1), ...JSON.parse(line) }));
  });
}

export const readComparable = (data: string): Document[] =>
  ['genre/comparable', 'genre/comparable-fallback'].flatMap((corpus) => readCorpus(data, corpus, /\.all\./));

export const isTedTalk = ({ id }: Document): boolean => /^ftd:en:\d+-(ted$|Ted[A-Za-z])/.test(id);

/** Undoes ftd's tokenisation, and groups the pages of one site. */
export function readFtd(data: string): Document[] {
  return readCorpus(data, 'genre/ftd', /\.all\./).map((page) => {
    const text = page.text
      .replace(/ (?=[.,;:!?)%]|n't\b|'(?:s|m|d|re|ve|ll)\b)|(?<=\() /g, '')
      .replace(/" ([^"]{1,400}) "/g, '"$1"');
    const site = page.id.replace(/^ftd:en:\d+-/, '');
    const isCommon = /^(co|org|ac|gov|un|ted|wikipedia|britannica|syndicate)$/.test(site);
    return { ...page, text, group: isCommon ? page.id : `ftd:${site}` };
  });
}

/** At most `count` rows of each kind, chosen at random. */
export function sampleEach<Item>(
  items: readonly Item[],
  kindOf: (item: Item) => string,
  count: number,
  random: Random,
): Item[] {
  return [...groupBy(items, kindOf).values()].flatMap((kind) => shuffle(kind, random).slice(0, count));
}

/** The rows that get a label from `labelOf` and have at least `shortest` characters. */
export function relabel(
  rows: readonly Document[],
  labelOf: (row: Document) => string | undefined,
  shortest = 200,
): Document[] {
  return rows.flatMap((row) => {
    const label = labelOf(row);
    return label && row.text.length >= shortest ? [{ ...row, label }] : [];
  });
}
