import fc from 'fast-check';
import { expect, test } from 'vitest';
import { draftSource } from '../../trainer/bundle/draft.ts';
import { encodePack } from '../../trainer/bundle/encode-pack.ts';
import { toGapPlanes, toSignedPlanes } from '../../trainer/bundle/planes.ts';
import { BundleError } from '../base/errors.ts';
import { Bundle, checkModelName } from './bundle.ts';
import { decodePack } from './pack.ts';
import { fromGapPlanes, fromSignedPlanes } from './planes.ts';

const runs = { seed: 5, numRuns: 300 };
const pack = { meta: { note: 'é' }, arrays: { odd: Int8Array.of(1, -2, 3), wide: Float32Array.of(0.5) } };
const description = {
  task: 'sentiment',
  method: 'default',
  labels: ['a', 'b'],
  languages: ['en'],
  features: {},
  metrics: [],
  sources: [],
};
const source = draftSource({ description, files: new Map([['weights/en.bin', encodePack(pack)]]) });

const altered = (name, change) => ({
  ...source,
  read: async (file) => (file === name ? change((await source.read(file)).slice()) : source.read(file)),
});
const withField = (field, value) =>
  altered('model.json', (bytes) => Buffer.from(JSON.stringify({ ...JSON.parse(Buffer.from(bytes)), [field]: value })));
const readAll = async (from) => decodePack(await (await Bundle.open(from)).read('weights/en.bin'));

test('a pack comes back as it was written', async () => {
  expect(await readAll(source)).toEqual(pack);
});

test('planes come back as they were written', () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: -(2 ** 20), max: 2 ** 20 })), (numbers) => {
      expect(fromSignedPlanes(toSignedPlanes(Int32Array.from(numbers)), numbers.length)).toEqual(
        Int32Array.from(numbers),
      );
      const ascending = Int32Array.from(numbers, Math.abs).sort();
      expect(fromGapPlanes(toGapPlanes(ascending), numbers.length)).toEqual(ascending);
    }),
    runs,
  );
});

test.each([
  ['a newer format', withField('format', 3), /newer format.*Upgrade/],
  ['newer features', withField('featureVersion', 3), /newer format/],
  ['a format that was edited', withField('format', 1), /damaged.*does not match its version/],
  ['labels that were reordered', withField('labels', ['b', 'a']), /damaged.*does not match its version/],
  ['a path out of the bundle', withField('files', { '../secret.bin': {} }), /damaged.*"files"/],
  ['a missing file', altered('weights/en.bin', () => undefined), /damaged: weights\/en.bin is missing/],
  ['a file cut short', altered('weights/en.bin', (bytes) => bytes.subarray(1)), /damaged.*checksum/],
  ['no manifest', altered('model.json', () => undefined), /no model bundle at draft/],
])('refuses %s', async (_, from, message) => {
  await expect(readAll(from)).rejects.toThrow(message);
});

test('a changed byte or field is refused as a BundleError, or changes nothing', async () => {
  const flipped = fc
    .tuple(fc.constantFrom('model.json', 'weights/en.bin'), fc.nat(), fc.integer({ min: 1, max: 255 }))
    .map(([file, at, bits]) =>
      altered(file, (bytes) => bytes.with(at % bytes.length, bytes[at % bytes.length] ^ bits)),
    );
  const replaced = fc
    .tuple(fc.constantFrom(...Object.keys(description), 'files', 'version', 'name'), fc.jsonValue())
    .map(([field, value]) => withField(field, value));
  await fc.assert(
    fc.asyncProperty(fc.oneof(flipped, replaced), async (from) => {
      const outcome = await readAll(from).catch((error) => error);
      if (!(outcome instanceof BundleError)) expect(outcome).toEqual(pack);
    }),
    runs,
  );
});

test.each(['language', 'text', '__proto__', 'constructor', '', '../up'])('%j is refused as a name', (name) => {
  expect(() => checkModelName(name)).toThrow(/cannot be a model's name/);
});
