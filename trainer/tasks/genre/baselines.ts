// A language's baseline is the mean of its dense inputs over texts that every language has. It tells how the language
// shifts them, as Korean does by having no capitals, without any rows of the user's in it.

import { locate } from '../../../library/locate.ts';
import { concat } from '../../../shared/base/concat.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { BASELINES_FILE } from '../../../shared/bundle/names.ts';
import type { Pack } from '../../../shared/bundle/pack.ts';
import type { Unlabelled } from '../../../shared/files/row.ts';
import { groupBy } from '../../arrays.ts';
import { encodePack } from '../../bundle/encode-pack.ts';
import type { GenreReader } from './reader.ts';
import { meansOf } from './standardisation.ts';

export type Baselines = ReadonlyMap<string, readonly number[]>;
/** `means` is [languages, dense inputs]. */
type BaselinesPack = Pack<{ languages: string[] }, { means: Float32Array }>;

export function measureBaselines(readers: readonly GenreReader[], parallel: readonly Unlabelled[]): Baselines {
  const byLanguage = groupBy(parallel, ({ lang }) => lang);
  return new Map(
    readers.flatMap((reader): [string, number[]][] => {
      const texts = byLanguage.get(reader.language)?.map((row) => reader.inputsOf(row));
      const zeros = new Array(reader.span.count).fill(0);
      return texts ? [[reader.language, meansOf(texts, (inputs, id) => inputs[id], zeros, 0)]] : [];
    }),
  );
}

export function baselinesFile(baselines: Baselines): [string, Uint8Array] {
  const means = concat(Float32Array, [...baselines.values()]);
  const pack: BaselinesPack = { meta: { languages: [...baselines.keys()] }, arrays: { means } };
  return [BASELINES_FILE, encodePack(pack)];
}

export async function shippedBaselines(): Promise<Baselines> {
  const { meta, arrays } = await (await Bundle.open(locate('genre'))).readPack<BaselinesPack>(BASELINES_FILE);
  const width = arrays.means.length / meta.languages.length;
  return new Map(meta.languages.map((each, at) => [each, [...arrays.means.subarray(at * width, (at + 1) * width)]]));
}
