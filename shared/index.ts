// The library's entry in browsers, and in any other runtime that has `fetch` and no files.
import { detectorNear, locateOnWeb } from './bundle/web-sources.ts';
import type { Load } from './load.ts';
import { type LoadOptions, loadWith, type ModelReference } from './loader.ts';

export * from './api.ts';

export const load: Load = (models: readonly ModelReference[], options: LoadOptions = {}) =>
  loadWith(locateOnWeb, models, { ...options, detector: options.detector ?? detectorNear(models) });
