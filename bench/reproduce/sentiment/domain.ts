import { join } from 'node:path';
import type { Example } from '../../../shared/files/row.ts';
import { groupBy, mean } from '../../../trainer/arrays.ts';
import { readRows } from '../../../trainer/files/read.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import type { SparseRows } from '../../../trainer/maths/sparse-rows.ts';
import type { Encoder } from '../../../trainer/papers/zhou/encoder.ts';
import { readLexicon } from '../../../trainer/papers/zhou/lexicon.ts';
import {
  completeRows,
  PARTS,
  type ParallelTexts,
  parallelTexts,
  textIn,
} from '../../../trainer/papers/zhou/parallel-texts.ts';
import { chooseWords, type Side } from '../../../trainer/papers/zhou/words.ts';
import { holdBackSamples } from '../../../trainer/pipeline/samples.ts';
import { silentProgress } from '../../../trainer/progress.ts';
import { documentVectors, fitDocuments, scaledEmbeddings, viewWeights } from './document-vectors.ts';

export const SEED = 1;
const LABELS = ['negative', 'positive'];
export const [EN, CN] = [0, 1];

/** One category of NLP&CC 2013: English reviews to learn from and Chinese ones to score, each with its translation. */
export interface Domain {
  corpus: ParallelTexts;
  sides: Side[];
  test: { texts: string[][]; documents: SparseRows[]; labels: number[] };
}

/** Book, DVD and music, or the first `count` of them. */
export async function readDomains(data: string, set = 'nlpcc2013-clsc', count = 3): Promise<Domain[]> {
  const lexicon = await readLexicon(join(data, 'lexicons/subjclueslen1-HLTEMNLP05.tff'));
  const byDomain = async (file: string): Promise<Example[][]> => {
    const rows = await readRows([join(data, 'sentiment', set, `${file}.jsonl.gz`)]);
    const groups = groupBy(rows, ({ fields }) => String(fields?.domain).toLowerCase());
    return ['book', 'dvd', 'music'].slice(0, count).map((name) => groups.get(name) as Example[]);
  };
  const [train, test] = [await byDomain('en.train'), await byDomain('zh.test')];
  const domains: Domain[] = [];
  for (const [at, rows] of train.entries()) {
    const job = { examples: completeRows(rows, silentProgress), unlabelled: [] };
    const corpus = parallelTexts(holdBackSamples(job, LABELS, PARTS, seededRandom(SEED)), LABELS.length);
    const texts = corpus.languages.map((language) => test[at].map((row) => textIn(row, language)));
    const labels = test[at].map(({ label }) => LABELS.indexOf(label));
    domains.push(withSides({ corpus, test: { texts, labels } }, chooseWords(corpus, lexicon)));
  }
  return domains;
}

export function withSides(
  { corpus, test }: { corpus: ParallelTexts; test: Omit<Domain['test'], 'documents'> },
  sides: Side[],
): Domain {
  return {
    corpus,
    sides,
    test: { ...test, documents: sides.map(({ words }, view) => words.extract(test.texts[view])) },
  };
}

/** Each row's margin for the second label, "positive". */
export function marginsOf(vectors: SparseRows, weights: Float32Array): number[] {
  const scores = new Float64Array(2);
  return Array.from({ length: vectors.length }, (_, row) => vectors.multiply(row, weights, scores)[1] - scores[0]);
}

export const accuracyOf = (margins: readonly number[], labels: ArrayLike<number>, threshold = 0): number =>
  mean(margins.map((margin, row) => Number(Number(margin > threshold) === labels[row])));

/** Scores one set of embeddings under the paper's document representations. */
export class Scoring {
  private readonly matrices: Float32Array[];
  private readonly svms = new Map<string, Float32Array>();

  constructor(
    readonly domain: Domain,
    private readonly encoder: Encoder,
  ) {
    this.matrices = scaledEmbeddings(encoder, domain.sides);
  }

  /** Test margins of an SVM that learned from some views, and is given others. Two views by default. */
  margins(learned = [EN, CN], given = learned): number[] {
    return marginsOf(this.vectors(given, this.domain.test.documents), this.svm(learned));
  }

  accuracy(learned?: number[], given?: number[]): number {
    return accuracyOf(this.margins(learned, given), this.domain.test.labels);
  }

  /** The two-view SVM with no translation at hand, as a bundle serves it. */
  accuracyAlone(): number {
    const { documents, labels } = this.domain.test;
    return accuracyOf(marginsOf(this.vectors([CN], documents), viewWeights(this.svm([EN, CN]), CN, 2, 2)), labels);
  }

  /** On the held-back English reviews and their translations. */
  accuracyHeld(): number {
    const { corpus } = this.domain;
    const vectors = this.vectors([EN, CN]);
    const margins = marginsOf(vectors, fitDocuments(vectors, corpus, corpus.kept, seededRandom(SEED)));
    return accuracyOf(margins.slice(corpus.kept), corpus.labels.subarray(corpus.kept));
  }

  private vectors(views: number[], documents = this.domain.sides.map((side) => side.documents)): SparseRows {
    const pick = <Item>(items: Item[]): Item[] => views.map((view) => items[view]);
    return documentVectors(pick(documents), pick(this.matrices), this.encoder.dimensions);
  }

  private svm(views: number[]): Float32Array {
    const { corpus } = this.domain;
    const svm =
      this.svms.get(views.join()) ??
      fitDocuments(this.vectors(views), corpus, corpus.labels.length, seededRandom(SEED));
    this.svms.set(views.join(), svm);
    return svm;
  }
}
