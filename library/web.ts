// The library's entry for a bundler that builds for browsers. The site holds only the models that the app imports,
// and the detector, which a model of the app's own may need.
import './languages.urls.generated.ts';
import { readUrl } from '../shared/bundle/url-source.ts';
import type { Load } from '../shared/load.ts';
import { includedSource } from './included.ts';
import { fetchFile, webLoad } from './web-load.ts';

export * from '../shared/api.ts';

export const load: Load = webLoad((name) => includedSource(name, (url) => readUrl(url, fetchFile)));
