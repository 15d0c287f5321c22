import type { Classifier } from './classifier.ts';
import type { LoadOptions, ModelReference, SHIPPED_MODELS } from './loader.ts';

export type ShippedName = (typeof SHIPPED_MODELS)[number];

/** Its results are typed by name, and it still fits wherever any `Classifier` is wanted. */
type Loaded<Name extends string> = Classifier<Name> & Classifier;

/** `load`, which each runtime implements with its own way of finding bundles. */
export interface Load {
  /**
   * Loads shipped models. Their names become the keys of each result.
   *
   * @example
   * const classifier = await load(['sentiment', 'genre'], { languages: ['de', 'en'] });
   * classifier.classify('Sehr gut!').sentiment.label; // 'positive'
   */
  <Name extends ShippedName>(models: readonly Name[], options?: LoadOptions): Promise<Loaded<Name>>;
  /**
   * Loads models by shipped name, by URL or, in Node, by folder. Give their names to have the results' keys checked.
   *
   * @example
   * const classifier = await load<'sentiment' | 'tickets'>(['sentiment', './models/tickets']);
   */
  <Name extends string = string>(models: readonly ModelReference[], options?: LoadOptions): Promise<Loaded<Name>>;
}
