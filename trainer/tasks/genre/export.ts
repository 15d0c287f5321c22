import { COMMON_FILE, GRAPH_FILE, type Method, type Metric, weightsFile } from '../../../shared/bundle/manifest.ts';
import type { Pack } from '../../../shared/bundle/pack.ts';
import type { GenrePack, GenreSettings } from '../../../shared/genre/scorer.ts';
import { mean } from '../../arrays.ts';
import type { Draft } from '../../bundle/draft.ts';
import { encodePack } from '../../bundle/encode-pack.ts';
import { toGapPlanes, toSignedPlanes } from '../../bundle/planes.ts';
import { genreGraph } from './graph.ts';
import { type Calibrated, reread } from './model.ts';
import type { Pooled } from './standardisation.ts';
import { tableOf } from './vocabulary.ts';

/** The resolution of words' weights. A word's value is about 0.05, so this is far finer in log-odds. */
const STEP = 1 / 64;

/** What a bundle needs to take on a language for which nobody has labels. */
export interface Portable {
  pooled: Pooled;
  /** Models of the measures alone, for languages that have word classes and for those that have none. */
  withClasses: Calibrated;
  withoutClasses: Calibrated;
}

export type PortablePack = Pack<Pooled, { withClasses: Float32Array; withoutClasses: Float32Array }>;

/** A genre bundle before it is packed. */
export interface GenreModel {
  method: Method;
  labels: string[];
  settings: GenreSettings;
  languages: Map<string, Calibrated>;
  portable?: Portable;
  metrics: Metric[];
}

const rounded = (numbers: number[]): number[] => numbers.map((number) => Number(number.toPrecision(5)));

/** The weights and bias in log-odds, each row summing to 0. */
function fold({ weights, labels, calibration }: Calibrated): Float32Array {
  const folded = weights.map((weight) => weight * calibration.scale);
  for (const [k, bias] of calibration.bias.entries()) folded[folded.length - labels + k] += bias;
  for (let at = 0; at < folded.length; at += labels) {
    const centre = mean([...folded.subarray(at, at + labels)]);
    for (let k = 0; k < labels; k++) folded[at + k] -= centre;
  }
  return folded;
}

/** Drops the table rows that have neither a class nor a weight. */
function compact(model: Calibrated): Calibrated {
  const { table, labels, weights, calibration } = model;
  if (model.statistics) return model;
  const roles = new Map<number, number>();
  for (const [row, key] of table.keys.entries()) {
    const at = (model.mean.length + row) * labels;
    const counts = weights.subarray(at, at + labels).some((weight) => Math.abs(weight * calibration.scale) > STEP / 2);
    if (counts || table.roles[row]) roles.set(key, table.roles[row]);
  }
  return reread(model, { table: tableOf(roles), abbreviations: model.abbreviations });
}

function packWeights(model: Calibrated, firstId: number): GenrePack {
  const { table, labels, abbreviations, statistics } = model;
  const folded = fold(model);
  const firstWord = model.mean.length * labels;
  const words = [...table.keys.entries()].flatMap(([row, key]): GenrePack['meta']['words'] => {
    const word = model.words?.get(key);
    return word === undefined ? [] : [[row, word]];
  });
  return {
    meta: { firstId, step: STEP, bias: [...folded.subarray(-labels)], abbreviations, words },
    arrays: {
      keys: toGapPlanes(table.keys),
      roles: table.roles,
      measureWeights: folded.slice(0, firstWord),
      weights: toSignedPlanes(folded.slice(firstWord, -labels), STEP),
      ...statistics,
    },
  };
}

export function draftOf({ method, labels, settings, languages, portable, metrics }: GenreModel): Draft {
  const names = [...languages.keys()].sort();
  const models = names.map((name) => {
    const model = compact(languages.get(name) as Calibrated);
    return { ...model, mean: rounded(model.mean), deviation: rounded(model.deviation) };
  });
  const files = new Map([[GRAPH_FILE, genreGraph(models, settings.limit)]]);
  let firstId = 0;
  for (const [index, model] of models.entries()) {
    files.set(weightsFile(names[index]), encodePack(packWeights(model, firstId)));
    firstId += model.weights.length / labels.length - 1;
  }
  if (portable) {
    const { mean, deviation, centres } = portable.pooled;
    const pack: PortablePack = {
      meta: { mean: rounded(mean), deviation: rounded(deviation), centres: centres.map(rounded) },
      arrays: { withClasses: fold(portable.withClasses), withoutClasses: fold(portable.withoutClasses) },
    };
    files.set(COMMON_FILE, encodePack(pack));
  }
  const standardisation = Object.fromEntries(
    models.map(({ mean, deviation }, index) => [names[index], { mean, deviation }]),
  );
  return {
    description: {
      task: 'genre',
      method,
      labels,
      languages: names,
      features: settings,
      standardisation,
      metrics,
      sources: [],
    },
    files,
  };
}
