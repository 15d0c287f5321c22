// The library's entry in browsers, and in any other runtime that has `fetch` and no files.

import type { Load } from '../shared/load.ts';
import { type LoadOptions, loadWith, type ModelReference } from '../shared/loader.ts';
import { detectorNear, locateOnWeb } from './web-sources.ts';

export * from '../shared/api.ts';

export const load: Load = (models: readonly ModelReference[], options: LoadOptions = {}) =>
  loadWith(locateOnWeb, models, { ...options, detector: options.detector ?? detectorNear(models) });
