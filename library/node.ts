// The library's entry in Node, where a model may also be a folder.
import type { Load } from '../shared/load.ts';
import { type LoadOptions, loadWith, type ModelReference } from '../shared/loader.ts';
import { detectorInside, locate } from './locate.ts';

export * from '../shared/api.ts';

export const load: Load = (models: readonly ModelReference[], options?: LoadOptions) =>
  loadWith(locate, models, options, detectorInside);
