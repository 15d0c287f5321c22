// A model's ONNX graph: standardisation, embeddings, the SVM and its calibration, each as a step of its own.
import { concat } from '../base/concat.ts';
import { grown } from '../base/grown.ts';
import { COMMON, type Manifest, type Standardisation } from '../bundle/manifest.ts';
import type { EmbeddingTable } from '../linear/embeddings.ts';
import { GraphBuilder, type Port } from './builder.ts';
import { type GraphLanguage, type Unfolded, unfold } from './unfold.ts';

/** In margins. The SVM's weights are stored as 16-bit multiples of this, or of more if they would not fit. */
const FINEST_STEP = 2 ** -12;
const INPUTS: Port[] = [
  ['ids', 'Int32Array', 'n'],
  ['values', 'Float32Array', 'n'],
  ['language', 'Int32Array', 1],
];

const floats = (parts: readonly ArrayLike<number>[]): Float32Array => concat(Float32Array, parts);
const featuresOf = ({ scorer }: GraphLanguage): number => scorer.measures + scorer.table.keys.length;

/** The steps share the input's language, as an index into `parts`, and its ids within that language and this graph. */
class Steps extends GraphBuilder {
  private readonly part: string;
  private readonly ownIds: string;
  private readonly ids: string;

  constructor(
    private readonly parts: readonly GraphLanguage[],
    { languages, graphLanguages = languages }: Manifest,
  ) {
    super();
    // A language that the graph lacks gets an index that the runtime refuses.
    const places = graphLanguages.map((each) =>
      parts.findIndex(({ language }) => language === each || language === COMMON),
    );
    const partOf = Int32Array.from(places, (place) => (place < 0 ? parts.length : place));
    this.part = this.op('Gather', [this.constant('languages', partOf), 'language']);
    const firstIds = Int32Array.from(parts, ({ scorer }) => scorer.meta.firstId);
    const firstRows = new Int32Array(parts.length);
    for (let at = 1; at < parts.length; at++) firstRows[at] = firstRows[at - 1] + featuresOf(parts[at - 1]);
    this.ownIds = this.op('Sub', ['ids', this.ofLanguage('first_id', firstIds, 1)]);
    this.ids = this.op('Add', [this.ownIds, this.ofLanguage('first_row', firstRows, 1)]);
  }

  /** The slice of a [languages, ...dims] constant for the input's language. */
  ofLanguage(name: string, data: Float32Array | Int32Array, ...dims: number[]): string {
    return this.reshape(this.op('Gather', [this.constant(name, data, ...dims), this.part]), ...dims);
  }

  /** A row of the table has mean 0 and deviation 1, and never reaches the limit. */
  standardise(all: readonly Standardisation[], limit: number): string {
    const measures = all[0].mean.length;
    const slots = this.op('Min', [this.ownIds, this.constant('measures', Int32Array.of(measures))]);
    const bySlot = (name: string, of: (each: Standardisation) => number[]): string =>
      this.op('Gather', [this.ofLanguage(name, floats(all.map(of)), measures + 1), slots]);
    const centred = this.op('Sub', ['values', bySlot('mean', ({ mean }) => [...mean, 0])]);
    const inverse = bySlot('inverse_deviation', ({ deviation }) => [...deviation.map((each) => each && 1 / each), 1]);
    const capped = this.op('Min', [this.op('Mul', [centred, inverse]), this.scalar('upper_limit', limit)]);
    return this.op('Max', [capped, this.scalar('lower_limit', -limit)], {}, 'standardised');
  }

  /** The TF-IDF-weighted sum of the text's vectors. Row 0 is all zeros, for the features that have none. */
  embed(tables: readonly EmbeddingTable[]): string {
    const { dimensions } = tables[0];
    const packs = tables.map(({ pack }) => pack.arrays);
    let next = 1;
    const rows = packs.map(({ featureIds }, at) => {
      const own = new Int32Array(featuresOf(this.parts[at]));
      for (const id of featureIds) own[id] = next++;
      return own;
    });
    const vectors = concat(Int8Array, [new Int8Array(dimensions), ...packs.map((each) => each.vectors)]);
    const words = this.op('Gather', [this.constant('embedding_row', concat(Int32Array, rows)), this.ids]);
    const scales = this.constant('embedding_scale', floats([[0], ...packs.map((each) => each.scales)]));
    const weights = this.reshape(this.op('Mul', ['values', this.op('Gather', [scales, words])]), 1, -1);
    const embedded = this.cast(this.op('Gather', [this.constant('embeddings', vectors, dimensions), words]));
    return this.op('MatMul', [weights, embedded], {}, 'document');
  }

  /** The product of the inputs and the features' own weights, which are listed by label as most are 0. */
  weigh(inputs: string, models: readonly Unfolded[], labels: number): string {
    const starts = [0];
    let [weights, labelOf, longest, largest] = [new Float32Array(1), new Int32Array(1), 1, 0];
    const list = (own: Float64Array): void => {
      const start = starts[starts.length - 1];
      let end = start;
      if (start + labels > weights.length)
        [weights, labelOf] = [grown(weights, start + labels), grown(labelOf, start + labels)];
      for (let k = 0; k < labels; k++) {
        if (Math.abs(own[k]) < FINEST_STEP / 2) continue;
        largest = Math.max(largest, Math.abs(own[k]));
        labelOf[end] = k;
        weights[end++] = own[k];
      }
      longest = Math.max(longest, end - start);
      starts.push(end);
    };
    for (const model of models) model.eachFeature(list);
    const size = starts[starts.length - 1] + longest;
    const step = Math.max(FINEST_STEP, largest / 32767);
    const steps = new Int16Array(
      grown(weights, size)
        .subarray(0, size)
        .map((weight) => Math.round(weight / step)),
    );

    // Each feature reads as many entries as the longest list has, and masks those that are the next feature's.
    const bounds = this.constant('svm_start', Int32Array.from(starts));
    const bound = (ids: string): string => this.reshape(this.op('Gather', [bounds, ids]), -1, 1);
    const offsets = this.constant(
      'svm_offset',
      Int32Array.from({ length: longest }, (_, at) => at),
    );
    const places = this.op('Add', [bound(this.ids), offsets]);
    const end = bound(this.op('Add', [this.ids, this.constant('one', Int32Array.of(1))]));
    const scaled = this.reshape(this.op('Mul', [inputs, this.scalar('svm_sparse_scale', step)]), -1, 1);
    const masked = this.op('Mul', [this.cast(this.op('Less', [places, end])), scaled]);
    const terms = this.op('Mul', [this.cast(this.op('Gather', [this.constant('svm_sparse', steps), places])), masked]);
    const targets = this.constant('svm_label', new Int16Array(grown(labelOf, size).subarray(0, size)));
    const indices = this.reshape(this.cast(this.op('Gather', [targets, places]), 'Int32Array'), -1);
    const zeros = this.constant('zeros', new Float32Array(labels));
    return this.op('ScatterElements', [zeros, indices, this.reshape(terms, -1)], { reduction: 'add' });
  }

  private scalar(name: string, value: number): string {
    return this.constant(name, Float32Array.of(value));
  }
}

/** The graph of some of a bundle's languages. Whichever they are, it takes what `classifier.features` gives. */
export function graphOf(manifest: Manifest, parts: readonly GraphLanguage[]): Uint8Array {
  const labels = manifest.labels.length;
  const models = parts.map(unfold);
  const steps = new Steps(parts, manifest);
  const byLanguage = (name: string, of: (model: Unfolded) => ArrayLike<number>, ...dims: number[]): string =>
    steps.ofLanguage(name, floats(models.map(of)), ...dims);

  const measured = parts.flatMap(({ scorer }) => scorer.meta.standardisation ?? []);
  const inputs = measured.length > 0 ? steps.standardise(measured, manifest.features.limit as number) : 'values';
  let sum = steps.weigh(inputs, models, labels);
  const tables = parts.flatMap(({ embeddings }) => embeddings ?? []);
  if (tables.length > 0) {
    const dense = byLanguage('svm_dense', (model) => model.dense, tables[0].dimensions, labels);
    sum = steps.op('Add', [sum, steps.reshape(steps.op('MatMul', [steps.embed(tables), dense]), labels)]);
  }
  const margins = steps.op('Add', [sum, byLanguage('svm_bias', ({ bias }) => bias, labels)], {}, 'margins');
  const scale = byLanguage('calibration_scale', ({ calibration }) => [calibration.scale], 1);
  const shift = byLanguage('calibration_bias', ({ calibration }) => calibration.bias, labels);
  const logits = steps.op('Add', [steps.op('Mul', [margins, scale]), shift]);
  steps.op(manifest.multiLabel ? 'Sigmoid' : 'Softmax', [logits], {}, 'probabilities');
  return steps.finish(INPUTS, [['probabilities', 'Float32Array', labels]]);
}
