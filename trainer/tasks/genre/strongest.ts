import type { Bundle } from '../../../shared/bundle/bundle.ts';
import { weightsFile } from '../../../shared/bundle/manifest.ts';
import { type GenrePack, GenreScorer, type GenreSettings } from '../../../shared/genre/scorer.ts';

/** A word's value in a text of some 300 distinct words. It makes words' weights comparable with measures'. */
const TYPICAL_VALUE = 300 ** -0.5;

/**
 * The measures and words that speak most for each label, with their weight in log-odds: a measure's at one deviation
 * from its mean, and a word's in a text of ordinary length. Each kind gets half of `count`, if it has enough.
 *
 * @example
 * (await strongestGenreFeatures(bundle, 'en', 10)).get('legal'); // [{ name: 'many references to sections', … }, …]
 */
export async function strongestGenreFeatures(
  bundle: Bundle,
  language: string,
  count: number,
): Promise<Map<string, { name: string; weight: number }[]>> {
  const { manifest } = bundle;
  const pack = await bundle.readPack<GenrePack>(weightsFile(language));
  const scorer = new GenreScorer(manifest, language, pack);
  const { measures } = manifest.features as GenreSettings;
  const strongest = <Item extends { weight: number }>(items: Item[], most: number): Item[] =>
    items
      .filter(({ weight }) => weight > 0)
      .sort((a, b) => b.weight - a.weight)
      .slice(0, most);

  return new Map(
    manifest.labels.map((name, label) => {
      const ofWords = pack.meta.words.map(([row, word]) => ({
        name: word,
        weight: scorer.weightOf(measures.length + row, label) * TYPICAL_VALUE,
      }));
      const ofMeasures = measures.map((phrases, id) => {
        const weight = manifest.standardisation?.[language].deviation[id] ? scorer.weightOf(id, label) : 0;
        return { name: phrases.split(' | ')[weight < 0 ? 0 : 1], weight: Math.abs(weight) };
      });
      const words = strongest(ofWords, count >> 1);
      return [name, strongest([...strongest(ofMeasures, count - words.length), ...words], count)];
    }),
  );
}
