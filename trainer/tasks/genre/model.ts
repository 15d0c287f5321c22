import type { PaperStatistics } from '../../../shared/genre/paper-extractor.ts';
import { standardise } from '../../../shared/genre/scorer.ts';
import { FeatureTable } from '../../../shared/linear/feature-table.ts';
import type { Calibration } from '../../maths/calibration.ts';

/** Standardised measures are kept within this many deviations, so that no single one decides. */
export const LIMIT = 3;
export const NO_WORDS: FeatureTable = new FeatureTable(new Int32Array(0));

/** One text's features, under a language's table. */
export interface Vector {
  measures: Float32Array;
  /** The table rows that occur, all with the same value. */
  rows: Int32Array;
  value: number;
}

export interface Standardisation {
  mean: number[];
  deviation: number[];
}

/** How one language's texts are read. */
export interface Reading {
  table: FeatureTable;
  abbreviations: number[];
  /** Spellings by table key, for `inspect`. */
  words?: Map<number, string>;
  statistics?: PaperStatistics;
}

/** A linear model for one language, which gives one margin per label. */
export interface Linear extends Reading, Standardisation {
  labels: number;
  /** [measures + table rows + 1, labels]. The last row is the bias. */
  weights: Float32Array;
}

export interface Calibrated extends Linear {
  calibration: Calibration;
}

/** A model that says nothing yet. */
export const blank = ({ table, abbreviations, words, mean, deviation }: Reading & Standardisation): Linear => ({
  ...{ table, abbreviations, words, mean, deviation },
  labels: 0,
  weights: new Float32Array(0),
});

let buffer = new Float32Array(0);

/** The result is reused by the next call. */
export function standardised({ mean, deviation }: Standardisation, measures: Float32Array): Float32Array {
  if (buffer.length !== measures.length) buffer = new Float32Array(measures.length);
  for (let id = 0; id < measures.length; id++) buffer[id] = standardise(measures[id], mean[id], deviation[id], LIMIT);
  return buffer;
}

export function marginsOf(model: Linear, { measures, rows, value }: Vector): Float64Array {
  const { weights, labels } = model;
  const margins = new Float64Array(weights.subarray(weights.length - labels));
  if (labels === 0) return margins;
  const inputs = standardised(model, measures);
  for (let i = 0; i < inputs.length + rows.length; i++) {
    const isMeasure = i < inputs.length;
    const base = (isMeasure ? i : inputs.length + rows[i - inputs.length]) * labels;
    const input = isMeasure ? inputs[i] : value;
    for (let k = 0; k < labels; k++) margins[k] += input * weights[base + k];
  }
  return margins;
}

/** The same model under another reading. Rows that the new table lacks are lost. */
export function reread<Model extends Linear>(model: Model, reading: Reading): Model {
  const { labels, table } = model;
  const first = model.mean.length;
  const { keys } = reading.table;
  const weights = new Float32Array((first + keys.length + 1) * labels);
  const copy = (from: number, to: number, rows = 1): void =>
    weights.set(model.weights.subarray(from * labels, (from + rows) * labels), to * labels);
  copy(0, 0, first);
  copy(first + table.keys.length, first + keys.length);
  for (let row = 0, old = 0; row < keys.length; row++) {
    while (table.keys[old] < keys[row]) old++;
    if (table.keys[old] === keys[row]) copy(first + old, first + row);
  }
  return { ...model, ...reading, weights };
}

/**
 * Moves `base` by `share` of the way to `other`, but only in how it tells the `known` labels from each other.
 * So a language with no legal texts of its own still recognises one.
 */
export function mix<Model extends Linear>(base: Model, other: Linear, share: number, known: readonly number[]): Model {
  const weights = base.weights.slice();
  for (let at = 0; at < weights.length; at += base.labels) {
    let common = 0;
    for (const k of known) common += (other.weights[at + k] - weights[at + k]) / known.length;
    for (const k of known) weights[at + k] += share * (other.weights[at + k] - weights[at + k] - common);
  }
  return { ...base, weights };
}

/** Zeroes the weights of all but the `budget` strongest table rows. */
export function prune<Model extends Linear>(model: Model, budget: number): Model {
  const { labels, mean, table } = model;
  if (table.keys.length <= budget) return model;
  const weights = model.weights.slice();
  const words = weights.subarray(mean.length * labels, -labels);
  const strengths = new Float32Array(table.keys.length);
  for (let at = 0; at < words.length; at++) strengths[Math.floor(at / labels)] += words[at] ** 2;
  const least = strengths.toSorted()[strengths.length - budget];
  for (let at = 0; at < words.length; at++) if (strengths[Math.floor(at / labels)] < least) words[at] = 0;
  return { ...model, weights };
}
