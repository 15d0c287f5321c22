import type { BundleSource } from '../shared/bundle/bundle.ts';
import type { Classifier } from '../shared/classifier.ts';
import type { Engine } from '../shared/linear/scorer.ts';
import { DETECTOR, loadWith } from '../shared/loader.ts';
import type { AssetsBinding } from './service/settings.ts';
import { stagedSources } from './staged-sources.ts';

const POLL_MS = 2;
const PATIENCE_MS = 2000;

/** The bundles among a Worker's static assets. Only the weights that requests need are ever fetched. */
export class AssetStore {
  private classifier: Classifier | undefined;
  /** From a request's first read of an asset until it has its answer. */
  private isLoading = false;

  constructor(private readonly engine?: Engine) {}

  /**
   * Runs `use` once no other request is loading, so that a burst on a cold Worker loads each file once and not once
   * per request. It polls, because a promise that a cancelled request began never settles.
   */
  async lend<Reply>(
    assets: AssetsBinding | undefined,
    use: (classifier: Classifier) => Promise<Reply>,
  ): Promise<Reply> {
    for (let waited = 0; this.isLoading && waited < PATIENCE_MS; waited += POLL_MS) {
      await new Promise((resolve) => setTimeout(resolve, POLL_MS));
    }
    try {
      this.classifier ??= await this.open(assets);
      return await use(this.classifier);
    } finally {
      this.isLoading = false;
    }
  }

  private async open(assets: AssetsBinding | undefined): Promise<Classifier> {
    const sources = await stagedSources(assets, () => {
      this.isLoading = true;
    });
    const locate = (name: string | URL): BundleSource => sources.find((source) => source.name === name) as BundleSource;
    const models = sources.filter(({ name }) => name !== DETECTOR);
    return loadWith(locate, models, { lazy: true, engine: this.engine });
  }
}
