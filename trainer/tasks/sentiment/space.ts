import { type EmbeddingsPack, EmbeddingTable } from '../../../shared/linear/embeddings.ts';
import { ABSENT } from '../../../shared/linear/feature-table.ts';
import { groupBy } from '../../arrays.ts';
import type { Random } from '../../maths/random.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import type { Progress } from '../../progress.ts';
import { learnEmbeddings } from '../../space/learn.ts';
import { packEmbeddings } from './export.ts';
import type { Lexis } from './lexis.ts';
import { NO_LABEL, type View } from './views.ts';

const MAX_WORDS = 9000;
const ENOUGH_TRANSLATIONS = 5000;

/** A language's embeddings, tied to features by key, so that they outlive a change of table. */
export interface Embeddings {
  keys: number[];
  pack: EmbeddingsPack;
}

/** The embeddings with their features' rows in this table. */
export function inTable({ keys, pack }: Embeddings, { table }: Lexis): EmbeddingTable {
  return new EmbeddingTable({
    ...pack,
    arrays: { ...pack.arrays, featureIds: Int32Array.from(keys, (key) => table.rowOfKey(key)) },
  });
}

/** The words that the most texts hold, counting first the texts that have a translation to learn from. */
function chooseWords(lexis: Lexis, views: readonly View[], isParallel: (view: View) => boolean): number[] {
  const counts = new Float32Array(lexis.table.keys.length);
  for (const view of views) {
    const { ids, count } = lexis.read(view.text);
    const worth = view.isEntry ? 10 : isParallel(view) ? 1 : 0.02;
    for (let i = 0; i < count; i++) counts[ids[i]] += worth;
  }
  const rows = [...counts.keys()].filter((row) => counts[row] > 0 && lexis.termOf[row]?.name);
  return rows.sort((a, b) => counts[b] - counts[a]).slice(0, MAX_WORDS);
}

function documentsOf(lexis: Lexis, rows: readonly number[], views: readonly View[]): SparseRows {
  const wordOf = new Int32Array(lexis.table.keys.length).fill(ABSENT);
  for (const [word, row] of rows.entries()) wordOf[row] = word;
  const lastSeen = new Int32Array(rows.length).fill(-1);
  const documents = new SparseRows();
  for (const [document, { text }] of views.entries()) {
    const { ids, count } = lexis.read(text);
    for (let i = 0; i < count; i++) {
      const word = wordOf[ids[i]];
      if (word === ABSENT || lastSeen[word] === document) continue;
      lastSeen[word] = document;
      documents.add(word, 1);
    }
    documents.endRow();
  }
  return documents;
}

/** Texts in one language pull it away from the others, so a language with enough translations learns from those alone. */
export function viewsToEmbed(views: readonly View[]): View[] {
  const items = groupBy(views, ({ item }) => item);
  const isAlone = ({ item }: View): boolean => items.get(item)?.length === 1;
  const translated = groupBy(
    views.filter((view) => !isAlone(view)),
    ({ lang }) => lang,
  );
  const hasEnough = ({ lang }: View): boolean => (translated.get(lang)?.length ?? 0) >= ENOUGH_TRANSLATIONS;
  // Unlabelled text stays: the embeddings are how its new words first get a meaning.
  return views.filter((view) => !isAlone(view) || view.label === NO_LABEL || !hasEnough(view));
}

export interface SpaceJob {
  lexes: readonly Lexis[];
  views: readonly View[];
  classes: number;
  dimensions: number;
  supervision: number;
  /** By language. These stay as they are, and the other languages are fitted into their space. */
  earlier?: ReadonlyMap<string, Embeddings>;
  random: Random;
  progress: Progress;
}

/** Learns every language's embeddings, in one space. */
export async function learnSpace({
  lexes,
  views,
  classes,
  dimensions,
  supervision,
  earlier,
  random,
  progress,
}: SpaceJob): Promise<Embeddings[]> {
  const kept = lexes.map(({ language }) => earlier?.get(language));
  if (kept.every((embeddings) => embeddings !== undefined)) return kept;

  const items = groupBy(views, (view) => view.item);
  const isParallel = (view: View): boolean => (items.get(view.item) as View[]).length > 1;
  const places = new Map<View, { language: number; row: number }>();
  const languages = lexes.map((lexis, language) => {
    const own = views.filter((view) => view.lang === lexis.language);
    for (const [row, view] of own.entries()) places.set(view, { language, row });
    const rows = kept[language]?.keys.map((key) => lexis.table.rowOfKey(key)) ?? chooseWords(lexis, own, isParallel);
    return { rows, words: rows.length, documents: documentsOf(lexis, rows, own) };
  });
  const matrices = await learnEmbeddings({
    languages,
    parallel: [...items.values()].map((item) => item.flatMap((view) => places.get(view) ?? [])),
    labels: [...items.values()].map(([{ label }]) => label),
    classes,
    losses: { supervision },
    dimensions,
    start: earlier && kept.map((embeddings) => embeddings && unpack(embeddings.pack)),
    random,
    progress,
  });
  return lexes.map((lexis, language) => {
    const { rows } = languages[language];
    const words = rows.map((row) => lexis.termOf[row]?.name as string);
    return (
      kept[language] ?? {
        keys: rows.map((row) => lexis.table.keys[row]),
        pack: packEmbeddings(words, Int32Array.from(rows), matrices[language], dimensions),
      }
    );
  });
}

const unpack = ({ meta, arrays }: EmbeddingsPack): Float32Array =>
  Float32Array.from(arrays.vectors, (value, at) => value * arrays.scales[Math.floor(at / meta.dimensions)]);
