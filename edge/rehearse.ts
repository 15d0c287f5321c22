// A Worker has a second in which to start, but on the free plan only 10 ms for a request, and V8 compiles each function
// and regular expression when it is first used. So the start answers a request, with a model that has one word.
import type { Result } from '../shared/base/result.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';
import { type Description, FEATURE_VERSION, FORMAT_VERSION, weightsFile } from '../shared/bundle/manifest.ts';
import { type Pack, packBytes } from '../shared/bundle/pack.ts';
import { PROFILES_FILE } from '../shared/language/profiles.ts';
import { LATIN } from '../shared/language/scripts.ts';
import { keyOf, tableOf } from '../shared/linear/feature-table.ts';
import { DETECTOR, loadWith } from '../shared/loader.ts';
import { NEGATOR } from '../shared/sentiment/roles.ts';
import { idOf } from '../shared/text/spelling.ts';
import { ClassifyRequest } from './api/requests.ts';
import { WORKER } from './confinement.ts';
import { itemsOf, readJsonOrText } from './service/request.ts';

const ALL_KINDS = "It's not 10 € — Schön, хорошо, جيد, 很好 👍\nNo?";

function stagedSource(
  name: string,
  own: Pick<Description, 'task' | 'features'>,
  file: string,
  pack: Pack,
): BundleSource {
  const description: Description = {
    ...own,
    method: 'default',
    labels: ['no', 'yes'],
    languages: ['en'],
    metrics: [],
    sources: [],
  };
  const versions = { format: FORMAT_VERSION, featureVersion: FEATURE_VERSION, version: '' };
  const staged = { ...description, ...versions, files: { [file]: { bytes: 0, crc32: 0 } } };
  return { name, location: name, staged, read: async () => packBytes(pack) };
}

export async function rehearse(): Promise<Result[]> {
  const { layout, roles } = tableOf(new Map([[keyOf(idOf('not')), NEGATOR]]));
  const features = { subword: 1, reachAfter: 1, negated: 0, damping: 1, lengthPower: 0.5 };
  const model = stagedSource('rehearsal', { task: 'sentiment', features }, weightsFile('en'), {
    meta: { bias: [0, 0], step: 1, width: 1, abbreviations: [] },
    arrays: { ...layout, roles, weights: new Int16Array(1) },
  });
  const detector = stagedSource(DETECTOR, { task: 'language', features: {} }, PROFILES_FILE, {
    meta: ['en', 'de'].map((language) => [language, LATIN, 0, 0]),
    arrays: { gaps: new Uint8Array(), weights: new Uint8Array() },
  });
  const classifier = await loadWith(() => detector, [model], { lazy: true }, undefined, WORKER);
  // A regular expression is interpreted once, and compiled when it is used again.
  const texts = [ALL_KINDS, ALL_KINDS.toUpperCase(), 'Not good.'];
  // A Worker may not make a body before its first request.
  const arrayBuffer = async () => new TextEncoder().encode(JSON.stringify({ texts })).buffer;
  const request = { url: '', headers: new Headers(), arrayBuffer } as Request;
  const items = itemsOf(await readJsonOrText(ClassifyRequest, request));
  return classifier.classifyAll(items.map(({ text }) => text));
}
