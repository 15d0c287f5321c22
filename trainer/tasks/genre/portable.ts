// A genre bundle's common file: what it needs to take on a language for which nobody has labels.
import { concat } from '../../../shared/base/concat.ts';
import { InputError } from '../../../shared/base/errors.ts';
import type { Bundle } from '../../../shared/bundle/bundle.ts';
import { COMMON, weightsFile } from '../../../shared/bundle/manifest.ts';
import type { Pack } from '../../../shared/bundle/pack.ts';
import { encodePack } from '../../bundle/encode-pack.ts';
import { SparseRows } from '../../maths/sparse-rows.ts';
import type { Earlier } from '../../pipeline/start.ts';
import type { Linear } from '../../pipeline/task.ts';
import type { Pooled } from './standardisation.ts';

/** Each model is [measures + 1, labels], with the bias last. */
type PortablePack = Pack<Pooled, { withClasses: Float32Array; withoutClasses: Float32Array }>;

/** Models of the measures alone, for languages that have word classes and for those that have none. */
export interface Portable {
  pooled: Pooled;
  withClasses: Earlier;
  withoutClasses: Earlier;
}

export async function readPortable(bundle: Bundle): Promise<Portable> {
  const { method, labels } = bundle.manifest;
  if (method === 'paper')
    throw new InputError(`${bundle.name} was trained with --method paper, which --from cannot use.`);
  const { meta, arrays } = await bundle.readPack<PortablePack>(weightsFile(COMMON));
  const [withClasses, withoutClasses] = [arrays.withClasses, arrays.withoutClasses].map((weights) => ({
    head: weights.subarray(0, -labels.length),
    bias: weights.subarray(-labels.length),
    rows: new SparseRows(),
  }));
  return { pooled: meta, withClasses, withoutClasses };
}

export function portableFile(pooled: Pooled, models: Linear[]): [string, Uint8Array] {
  const [withClasses, withoutClasses] = models.map(({ head, bias }) => concat(Float32Array, [head, bias]));
  const pack: PortablePack = { meta: pooled, arrays: { withClasses, withoutClasses } };
  return [weightsFile(COMMON), encodePack(pack)];
}
