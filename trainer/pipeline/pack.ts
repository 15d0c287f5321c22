import type { Calibration, WeightsPack } from '../../shared/bundle/language-files.ts';
import { embeddingsFile, weightsFile } from '../../shared/bundle/manifest.ts';
import { encodePack } from '../bundle/encode-pack.ts';
import { toGapPlanes, toPlanes, toSignedPlanes } from '../bundle/planes.ts';
import { SparseRows } from '../maths/sparse-rows.ts';
import type { Linear, Reader } from './task.ts';

/** With so few labels, lists would save nothing. */
export const FEW_LABELS = 8;
const MOST_STEPS = 2 ** 15 - 1;

type Packed = Pick<WeightsPack['arrays'], 'weights' | 'counts' | 'labels'>;

export interface Packing {
  step: number;
  mostWeights: number;
  isMultiLabel: boolean;
  /** The number of the features of the languages before this one. */
  firstId: number;
  calibration: Calibration;
}

const stepsOf = (weight: number, step: number): number =>
  Math.max(-MOST_STEPS, Math.min(MOST_STEPS, Math.round(weight / step)));

/** Gives each row's whole effect, its embedding's included. */
export function wholeWeights({ embeddings }: Reader, model: Linear): Linear['weightsOf'] {
  const labels = model.bias.length;
  const wordOf = new Map(Array.from(embeddings?.pack.arrays.featureIds ?? [], (row, word) => [row, word]));
  const totals = new Float64Array(labels);
  const vector = new SparseRows();
  for (let d = 0; d < (embeddings?.dimensions ?? 0); d++) vector.add(d, 0);
  vector.endRow();
  return (row) => {
    const weights = model.weightsOf(row);
    const word = wordOf.get(row);
    if (!embeddings || word === undefined) return weights;
    const { vectors, scales } = embeddings.pack.arrays;
    const { dimensions } = embeddings;
    for (let d = 0; d < dimensions; d++) vector.values[d] = vectors[word * dimensions + d];
    vector.multiply(0, model.head, totals);
    for (let k = 0; k < labels; k++) weights[k] += totals[k] * scales[word];
    return weights;
  };
}

/** Each row's whole effect, for the last `width` labels against the one before them. */
function asMatrix(reader: Reader, model: Linear, width: number, step: number): Packed {
  const labels = model.bias.length;
  const { table } = reader;
  const weightsOf = wholeWeights(reader, model);
  const steps = new Int32Array(table.keys.length * width);
  for (let row = 0, at = 0; row < table.keys.length; row++) {
    const weights = weightsOf(row);
    const origin = width < labels ? weights[0] : 0;
    for (let k = labels - width; k < labels; k++) steps[at++] = stepsOf(weights[k] - origin, step);
  }
  return { weights: toSignedPlanes(steps) };
}

/** Each row's own largest weights, by label. */
function asLists({ table }: Reader, model: Linear, step: number, most: number): Packed {
  const bySize = new Int32Array(MOST_STEPS + 1);
  for (let row = 0; row < table.keys.length; row++)
    for (const weight of model.weightsOf(row)) bySize[Math.abs(stepsOf(weight, step))]++;
  let least = MOST_STEPS;
  for (let kept = bySize[least]; least > 1 && kept + bySize[least - 1] <= most; ) kept += bySize[--least];

  const lists = new SparseRows();
  for (let row = 0; row < table.keys.length; row++) {
    const weights = model.weightsOf(row);
    for (let k = 0; k < weights.length; k++)
      if (Math.abs(stepsOf(weights[k], step)) >= least) lists.add(k, stepsOf(weights[k], step));
    lists.endRow();
  }
  return {
    weights: toSignedPlanes(new Int32Array(lists.values.subarray(0, lists.size))),
    counts: toPlanes(table.keys.map((_, row) => lists.offsets[row + 1] - lists.offsets[row])),
    labels: toPlanes(lists.ids.subarray(0, lists.size)),
  };
}

/** One language's files. */
export function packLanguage(reader: Reader, model: Linear, packing: Packing): [string, Uint8Array][] {
  const { language, table, embeddings, meta, statistics, dictionary } = reader;
  const { step, mostWeights, isMultiLabel, firstId, calibration } = packing;
  const labels = model.bias.length;
  const isListed = labels > FEW_LABELS && table.keys.length * labels > mostWeights;
  const width = isMultiLabel || isListed ? labels : labels - 1;
  const weights: WeightsPack = {
    meta: {
      firstId,
      bias: model.bias.map(Math.fround),
      step,
      width,
      calibration,
      ...meta,
      words: reader.spell?.(model),
    },
    arrays: {
      keys: toGapPlanes(table.keys),
      roles: table.roles,
      pilots: toPlanes(new Int32Array(table.pilots)),
      ...(isListed ? asLists(reader, model, step, mostWeights) : asMatrix(reader, model, width, step)),
      ...(meta.standardisation && { measureWeights: model.head }),
      ...statistics,
      ...(dictionary && { dictionary }),
    },
  };
  const files: [string, Uint8Array][] = [[weightsFile(language), encodePack(weights)]];
  if (!embeddings) return files;
  const pack = reader.tuned?.(model) ?? embeddings.pack;
  const head = (reader.tuned ? (pack.arrays.head as Float32Array) : model.head).map(
    (weight, at, all) => weight - (width < labels ? all[at - (at % labels)] : 0),
  );
  return [...files, [embeddingsFile(language), encodePack({ meta: pack.meta, arrays: { ...pack.arrays, head } })]];
}
