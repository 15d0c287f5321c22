import type { BundleSource } from '../shared/bundle/bundle.ts';
import { ASPECTS, SPACE } from '../shared/bundle/names.ts';
import type { Classifier } from '../shared/classifier.ts';
import { DETECTOR, loadWith } from '../shared/loader.ts';
import type { Engine } from '../shared/onnx/engine.ts';
import { WORKER } from './confinement.ts';
import type { AssetsBinding } from './service/settings.ts';
import { stagedSources } from './staged-sources.ts';

/** The bundles among a Worker's static assets. Only the weights that requests need are ever fetched. */
export class AssetStore {
  classifier: Classifier | undefined;

  constructor(private readonly engine?: Engine) {}

  /** Reads the catalog, once for a whole burst of requests on a cold Worker. */
  open(assets: AssetsBinding | undefined): Promise<Classifier> {
    return WORKER.inTurn(async () => {
      this.classifier ??= await this.load(await stagedSources(assets));
      return this.classifier;
    });
  }

  private load(sources: BundleSource[]): Promise<Classifier> {
    const locate = (name: string | URL): BundleSource => sources.find((source) => source.name === name) as BundleSource;
    const models = sources.filter(({ name }) => ![DETECTOR, ASPECTS, SPACE].includes(name));
    return loadWith(locate, models, { lazy: true, engine: this.engine }, undefined, WORKER);
  }
}
