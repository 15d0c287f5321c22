// The library's entry in Node, where a model may also be a folder.
import type { Classifier } from '../shared/classifier.ts';
import { type LoadOptions, loadWith, type ModelReference } from '../shared/loader.ts';
import { locate } from './bundle/locate.ts';

export * from '../shared/api.ts';

/**
 * Loads models by shipped name, folder or URL.
 *
 * @example
 * const classifier = await load(['sentiment', './models/tickets'], { languages: ['de', 'en'] });
 */
export function load<Name extends string = string>(
  models: readonly ModelReference[],
  options?: LoadOptions,
): Promise<Classifier<Name>> {
  return loadWith(locate, models, options);
}
