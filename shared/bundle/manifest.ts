import { crc32 } from '@foxglove/crc';
import { BundleError } from '../base/errors.ts';

/** The layout of a bundle's files. */
export const FORMAT_VERSION = 2;
/** The scanner, the hashes and the feature extractors. From version 2, each language names its own alphabet. */
export const FEATURE_VERSION = 2;

export const MANIFEST_FILE = 'model.json';
/** For other ONNX runtimes. The library never reads it, but builds each language's graph from its other files. */
export const GRAPH_FILE = 'model.onnx';
/** Takes a language's place in the name of a file that all languages share. */
export const COMMON = 'common';
/** Profiles of the bundle's languages that the shipped detector lacks. Optional. */
export const DETECTOR_FILE = 'detector.bin';
export const weightsFile = (language: string): string => `weights/${language}.bin`;
export const embeddingsFile = (language: string): string => `embeddings/${language}.bin`;

export type Task = 'text' | 'sentiment' | 'genre' | 'language' | 'space' | 'aspects';
export type Method = 'default' | 'paper';

/** Scores on one set of rows that the model did not learn from. Figures run from 0 to 1. */
export interface Metric {
  set: string;
  language: string;
  rows: number;
  /** In format 1: the rows are translations, so the figures say little about real text and are never shown. */
  onTranslations?: boolean;
  figures: Record<string, number>;
}

export interface Source {
  name: string;
  rows?: number;
  credit?: string;
  terms?: string;
}

export interface Standardisation {
  mean: number[];
  deviation: number[];
}

/** What a trainer says about its model. */
export interface Description {
  /** Set by `--name`. Otherwise a bundle is named after its folder. */
  name?: string;
  task: Task;
  method: Method;
  labels: string[];
  /** A text may have several labels, or none. */
  multiLabel?: boolean;
  languages: string[];
  /** The languages that `model.onnx` numbers, if some were left out of the bundle since. */
  graphLanguages?: string[];
  /** Settings of the task's feature extractor. */
  features: Record<string, unknown>;
  /** In format 1. Since then it is in each language's weights. */
  standardisation?: Record<string, Standardisation>;
  metrics: Metric[];
  sources: Source[];
}

/** The contents of `model.json`. */
export interface Manifest extends Description {
  format: number;
  featureVersion: number;
  /** A digest of the bundle's contents. */
  version: string;
  files: Record<string, { bytes: number; crc32: number }>;
}

/** The languages in which a model was scored on text that was written in them. */
export const measuredLanguages = ({ languages, metrics }: Description): string[] =>
  languages.filter((each) => metrics.some(({ language, onTranslations }) => language === each && !onTranslations));

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);
const isDistinctList = (value: unknown, pattern: RegExp, least: number): boolean =>
  Array.isArray(value) &&
  new Set(value).size === value.length &&
  value.length >= least &&
  value.every((item) => typeof item === 'string' && pattern.test(item));

const FIELDS: Record<string, (value: unknown) => boolean> = {
  format: (value) => value === 1 || value === FORMAT_VERSION,
  featureVersion: (value) => value === 1 || value === FEATURE_VERSION,
  version: (value) => typeof value === 'string',
  name: (value) => value === undefined || typeof value === 'string',
  task: (value) => ['text', 'sentiment', 'genre', 'language', 'space', 'aspects'].includes(value as string),
  method: (value) => value === 'default' || value === 'paper',
  labels: (value) => isDistinctList(value, /./s, 2),
  languages: (value) => isDistinctList(value, /^[a-z]{2,3}$/, 1),
  multiLabel: (value) => value === undefined || value === true,
  features: isObject,
  metrics: Array.isArray,
  sources: Array.isArray,
  files: (value) =>
    isObject(value) && Object.entries(value).every(([file, sum]) => /^(\w+\/)?\w+\.\w+$/.test(file) && isObject(sum)),
};

/** A digest of every file and of the fields that give them meaning. It both names a model and reveals an edit. */
export function contentVersion(manifest: Omit<Manifest, 'version'>): string {
  const { task, method, labels, languages, graphLanguages, features, standardisation, files } = manifest;
  const { format, featureVersion, multiLabel } = manifest;
  const fields = [task, method, labels, languages, graphLanguages, features, standardisation, files];
  const json = JSON.stringify(format === 1 ? fields : [...fields, format, featureVersion, multiLabel]);
  return crc32(new TextEncoder().encode(json)).toString(16).padStart(8, '0');
}

export const damaged = (location: string, cause: string): BundleError =>
  new BundleError(`The bundle at ${location} is damaged: ${cause}. Copy it again, or retrain it.`);

export function parseManifest(bytes: Uint8Array, location: string): Manifest {
  let manifest: unknown;
  try {
    manifest = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw damaged(location, `${MANIFEST_FILE} is not JSON`);
  }
  if (!isObject(manifest)) throw damaged(location, `${MANIFEST_FILE} is not an object`);
  const isPast = (version: unknown, known: number): boolean => typeof version === 'number' && version > known;
  if (isPast(manifest.format, FORMAT_VERSION) || isPast(manifest.featureVersion, FEATURE_VERSION)) {
    throw new BundleError(`The bundle at ${location} has a newer format than this crosstone reads. Upgrade crosstone.`);
  }
  for (const [field, isValid] of Object.entries(FIELDS)) {
    if (!isValid(manifest[field])) throw damaged(location, `"${field}" in ${MANIFEST_FILE} is missing or invalid`);
  }
  const valid = manifest as unknown as Manifest;
  if (valid.version !== contentVersion(valid)) throw damaged(location, `${MANIFEST_FILE} does not match its version`);
  return valid;
}

export const hasEmbeddings = ({ files, task, languages }: Manifest): boolean =>
  Object.hasOwn(files, embeddingsFile(task === 'text' ? COMMON : languages[0]));
