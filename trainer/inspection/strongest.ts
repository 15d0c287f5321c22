import type { GenreSettings } from '../../shared/genre/scorer.ts';
import type { Model } from '../../shared/model.ts';

/** A word's value in a document of some 300 distinct words. It makes words' weights comparable with measures'. */
const TYPICAL_VALUE = 300 ** -0.5;

export interface LabelFeatures {
  label: string;
  features: { name: string; weight: number }[];
}

const top = (features: LabelFeatures['features'], most: number): LabelFeatures['features'] =>
  features
    .filter(({ weight }) => weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .slice(0, most);

/**
 * The words and measures that speak most for each label, in log-odds: a measure's at one deviation from its mean.
 * Each kind gets half of `count`, if it has enough. Other features are stored only as hashes, and cannot be shown.
 */
export async function strongestFeatures(model: Model, language: string, count: number): Promise<LabelFeatures[]> {
  const { scorer, embeddings } = await model.read(language);
  const { measures = [] } = model.manifest.features as Partial<GenreSettings>;
  const spelt = embeddings?.words.map((word, at): [number, string] => [embeddings.pack.arrays.featureIds[at], word]);
  const value = measures.length > 0 ? TYPICAL_VALUE : 1;
  const words = (spelt ?? scorer.meta.words ?? []).map(([row, name]) => ({
    name,
    leads: Float32Array.from(scorer.leadsOf(measures.length + row)),
  }));
  return model.manifest.labels.map((label, k) => {
    const ofWords = words.map(({ name, leads }) => ({ name, weight: leads[k] * value }));
    const ofMeasures = measures.map((phrases, id) => {
      const weight = scorer.meta.standardisation?.deviation[id] ? scorer.leadsOf(id)[k] : 0;
      return { name: phrases.split(' | ')[weight < 0 ? 0 : 1], weight: Math.abs(weight) };
    });
    const best = top(ofWords, measures.length > 0 ? count >> 1 : count);
    return { label, features: top([...top(ofMeasures, count - best.length), ...best], count) };
  });
}
