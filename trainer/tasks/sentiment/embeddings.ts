import { ABSENT } from '../../../shared/linear/feature-table.ts';
import { groupBy } from '../../arrays.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Lesson } from '../../pipeline/task.ts';
import { packEmbeddings, unpackEmbeddings } from '../../space/pack.ts';
import { learnEmbeddings, type View } from './embeddings/learn.ts';
import type { Embeddings, PhraseReader } from './reader.ts';
import type { SentimentOptions } from './settings.ts';

const MAX_WORDS = 9000;
const ENOUGH_TRANSLATIONS = 5000;

/** The words that the most texts hold, counting first the texts that have a translation to learn from. */
function chooseWords(reader: PhraseReader, samples: readonly Sample[], isAlone: (sample: Sample) => boolean): number[] {
  const counts = new Float32Array(reader.table.keys.length);
  for (const sample of samples) {
    const { ids, count } = reader.readText(sample.text);
    const worth = sample.kind === 'entry' ? 10 : isAlone(sample) ? 0.02 : 1;
    for (let i = 0; i < count; i++) counts[ids[i]] += worth;
  }
  const rows = [...counts.keys()].filter((row) => counts[row] > 0 && reader.termOf[row]?.name);
  return rows.sort((a, b) => counts[b] - counts[a]).slice(0, MAX_WORDS);
}

function documentsOf(reader: PhraseReader, rows: Int32Array, samples: readonly Sample[]): SparseRows {
  const wordOf = new Int32Array(reader.table.keys.length).fill(ABSENT);
  for (const [word, row] of rows.entries()) wordOf[row] = word;
  const lastSeen = new Int32Array(rows.length).fill(-1);
  const documents = new SparseRows();
  for (const [document, { text }] of samples.entries()) {
    const { ids, count } = reader.readText(text);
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

/** Every language's embeddings, in one space. An earlier model's stay as they are, and the others are fitted to them. */
export async function embeddingsFor(
  readers: readonly PhraseReader[],
  all: readonly Sample[],
  { job, labels, start, options, random }: Lesson<SentimentOptions>,
): Promise<Embeddings[]> {
  const kept = readers.map(({ language }): Embeddings | undefined => {
    const { scorer, embeddings } = start?.languages.get(language) ?? {};
    const pack = embeddings?.pack;
    return scorer && pack && { keys: pack.arrays.featureIds.map((row) => scorer.table.keys[row]), pack };
  });
  if (kept.every((embeddings) => embeddings !== undefined)) return kept;

  const usable = all.filter(({ fold, kind }) => fold !== 0 && kind !== 'negated entry');
  const byRow = groupBy(usable, ({ row }) => row);
  const isAlone = ({ row }: Sample): boolean => byRow.get(row)?.length === 1;
  const byLanguage = groupBy(usable, ({ lang }) => lang);
  const views = new Map<Sample, View>();
  const languages = readers.map((reader, language) => {
    // Texts in one language pull it away from the others, so with enough translations it learns from those alone.
    // Unlabelled text stays: the embeddings are how its new words first get a meaning.
    const mine = byLanguage.get(reader.language) ?? [];
    const hasEnough = mine.filter((sample) => !isAlone(sample)).length >= ENOUGH_TRANSLATIONS;
    const own = mine.filter((sample) => !hasEnough || !isAlone(sample) || !sample.labels);
    for (const [row, sample] of own.entries()) views.set(sample, { language, row });
    const rows =
      kept[language]?.keys.map((key) => reader.table.rowOfKey(key)) ??
      Int32Array.from(chooseWords(reader, own, isAlone));
    return { rows, words: rows.length, documents: documentsOf(reader, rows, own) };
  });
  const { dimensions, supervision } = options;
  const matrices = await learnEmbeddings({
    languages,
    parallel: [...byRow.values()].map((samples) => samples.flatMap((sample) => views.get(sample) ?? [])),
    labels: [...byRow.values()].map(([sample]) => sample.labels?.[0] ?? -1),
    classes: supervision > 0 ? labels.length : 0,
    losses: { supervision },
    dimensions,
    start: kept.map((embeddings) => embeddings && unpackEmbeddings(embeddings.pack)),
    random,
    progress: job.progress,
  });
  return readers.map(({ table, termOf }, language) => {
    const { rows } = languages[language];
    const words = Array.from(rows, (row) => termOf[row]?.name as string);
    const keys = rows.map((row) => table.keys[row]);
    return kept[language] ?? { keys, pack: packEmbeddings(words, rows, matrices[language], dimensions) };
  });
}
