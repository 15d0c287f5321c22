import type { ClassifyOptions } from './base/result.ts';
import type { Classifier } from './classifier.ts';
import type { LoadOptions, ModelReference } from './loader.ts';
import type { ShippedName, ShippedResult } from './shipped.ts';

/** A classifier of shipped models, whose labels are known to the compiler. */
export interface ShippedClassifier<Name extends ShippedName> extends Classifier<Name> {
  classify(text: string, options?: ClassifyOptions): ShippedResult<Name>;
  classifyAll(texts: readonly string[], options?: ClassifyOptions): Promise<ShippedResult<Name>[]>;
}

/** Its results are typed by name, and it still fits wherever any `Classifier` is wanted. */
type Loaded<Typed> = Promise<Typed & Classifier>;

/** `load`, which each runtime implements with its own way of finding bundles. */
export interface Load {
  /**
   * Loads shipped models. Their names become the keys of each result, and their labels are literal types.
   *
   * @example
   * const classifier = await load(['sentiment', 'genre'], { languages: ['de', 'en'] });
   * classifier.classify('Sehr gut!').sentiment.label; // 'positive'
   */
  <Name extends ShippedName>(models: readonly Name[], options?: LoadOptions): Loaded<ShippedClassifier<Name>>;
  /**
   * Loads models by shipped name, by URL or, in Node, by folder. Give their names to have the results' keys checked.
   *
   * @example
   * const classifier = await load<'sentiment' | 'tickets'>(['sentiment', './models/tickets']);
   */
  <Name extends string = string>(models: readonly ModelReference[], options?: LoadOptions): Loaded<Classifier<Name>>;
}
