import { InputError } from '../../../shared/base/errors.ts';
import type { Bundle } from '../../../shared/bundle/bundle.ts';
import { COMMON_FILE, weightsFile } from '../../../shared/bundle/manifest.ts';
import { type GenrePack, GenreScorer, type GenreSettings } from '../../../shared/genre/scorer.ts';
import { concat } from '../../arrays.ts';
import type { GenreModel, Portable, PortablePack } from './export.ts';
import { type Calibrated, NO_WORDS } from './model.ts';
import { withoutClasses } from './standardisation.ts';

/** Log-odds per unit of an SVM's margin, roughly. */
const SCALE = 2.5;

/** Reads a bundle back, to go on training it. */
export async function importGenre(bundle: Bundle): Promise<GenreModel & { portable: Portable }> {
  const { task, method, labels, features, standardisation = {}, metrics } = bundle.manifest;
  if (task !== 'genre')
    throw new InputError(`${bundle.name} is a ${task} model, so a genre model cannot start from it.`);
  if (method === 'paper')
    throw new InputError(`${bundle.name} was trained with --method paper, which --from cannot use.`);
  const unfold = (folded: Float32Array): Pick<Calibrated, 'labels' | 'weights' | 'calibration'> => ({
    labels: labels.length,
    weights: folded.map((weight) => weight / SCALE),
    calibration: { scale: SCALE, bias: labels.map(() => 0) },
  });

  const languages = new Map<string, Calibrated>();
  for (const language of bundle.manifest.languages) {
    const pack = await bundle.readPack<GenrePack>(weightsFile(language));
    const { table, weights, bias } = new GenreScorer(bundle.manifest, language, pack);
    languages.set(language, {
      table,
      abbreviations: pack.meta.abbreviations,
      words: new Map(pack.meta.words.map(([row, word]) => [table.keys[row], word])),
      ...standardisation[language],
      ...unfold(concat(Float32Array, [weights, bias])),
    });
  }
  const { meta: pooled, arrays } = await bundle.readPack<PortablePack>(COMMON_FILE);
  const wordless = { table: NO_WORDS, abbreviations: [], mean: pooled.mean, deviation: pooled.deviation };
  const portable = {
    pooled,
    withClasses: { ...wordless, ...unfold(arrays.withClasses) },
    withoutClasses: withoutClasses({ ...wordless, ...unfold(arrays.withoutClasses) }),
  };
  const inherited = metrics.map((metric) => ({
    ...metric,
    set: `earlier model: ${metric.set.replace(/^earlier model: /, '')}`,
  }));
  return { method, labels, settings: features as GenreSettings, languages, portable, metrics: inherited };
}
