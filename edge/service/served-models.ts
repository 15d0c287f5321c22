import type { Manifest } from '../../shared/bundle/manifest.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { Problem } from './problem.ts';
import type { Settings } from './settings.ts';

/** A classifier's models, as requests name them. */
export class ServedModels {
  readonly manifests: ReadonlyMap<string, Manifest>;

  constructor(readonly classifier: Classifier) {
    this.manifests = new Map(Object.entries(classifier.models));
  }

  manifest(name: string, status: Problem['status'] = 400): Manifest {
    const manifest = this.manifests.get(name);
    if (manifest) return manifest;
    const subject = status === 500 ? `DEFAULT_MODELS names "${name}", but no model is so called` : undefined;
    const known = [...this.manifests.keys()].join(', ');
    throw new Problem(status, `${subject ?? `No model is called "${name.slice(0, 100)}"`}. The models are ${known}.`);
  }

  versions(names: readonly string[]): Record<string, string> {
    const versions: Record<string, string> = {};
    for (const name of names) versions[name] = this.manifest(name).version;
    return versions;
  }

  /** The owner's choice, or else `sentiment`, or else the first model. */
  defaults({ defaultModels }: Settings): readonly string[] {
    for (const name of defaultModels) this.manifest(name, 500);
    if (defaultModels.length > 0) return defaultModels;
    return this.manifests.has('sentiment') ? ['sentiment'] : [...this.manifests.keys()].slice(0, 1);
  }
}
