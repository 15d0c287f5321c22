import type { BundleSource } from '../shared/bundle/bundle.ts';
import { MANIFEST_FILE } from '../shared/bundle/manifest.ts';
import { urlSource } from '../shared/bundle/url-source.ts';
import type { Classifier } from '../shared/classifier.ts';
import { BundleError } from '../shared/errors.ts';
import { DETECTOR, loadWith } from '../shared/loader.ts';
import type { Engine } from '../shared/scorer.ts';
import { ASSET_FOLDER, assetPath, CATALOG_FILE, type Catalog } from './catalog.ts';

export interface AssetsBinding {
  fetch(url: string): Promise<Response>;
}

const POLL_MS = 2;
const PATIENCE_MS = 2000;

/** The bundles among a Worker's static assets. Only the weights that requests need are ever fetched. */
export class AssetStore {
  private classifier: Classifier | undefined;
  private readonly reads = new Set<Promise<unknown>>();

  constructor(private readonly engine?: Engine) {}

  /**
   * Runs `use` once no other request is loading, so that a burst on a cold Worker loads each file once and not once
   * per request. It polls, because a promise that a cancelled request began never settles.
   */
  async lend<Reply>(
    assets: AssetsBinding | undefined,
    use: (classifier: Classifier) => Promise<Reply>,
  ): Promise<Reply> {
    for (let waited = 0; this.reads.size > 0; waited += POLL_MS) {
      if (waited < PATIENCE_MS) await new Promise((resolve) => setTimeout(resolve, POLL_MS));
      else this.reads.clear();
    }
    this.classifier ??= await this.open(assets);
    return use(this.classifier);
  }

  private async open(assets: AssetsBinding | undefined): Promise<Classifier> {
    // The binding ignores the host.
    const folder =
      assets && urlSource(new URL(ASSET_FOLDER, 'https://assets.invalid'), (url) => assets.fetch(url.href));
    const listing = folder && (await this.track(folder.read(CATALOG_FILE)));
    if (!folder || !listing) {
      throw new BundleError(
        'There are no models: bind what `crosstone stage` writes as ASSETS, as `crosstone init` does.',
      );
    }
    const catalog: Catalog = JSON.parse(new TextDecoder().decode(listing));
    const sources = catalog.map(
      ({ name, manifest }): BundleSource => ({
        name,
        location: `the static assets of "${name}"`,
        read: async (file) =>
          file === MANIFEST_FILE
            ? new TextEncoder().encode(JSON.stringify(manifest))
            : this.track(folder.read(assetPath(manifest, file))),
      }),
    );
    const locate = (name: string | URL): BundleSource => sources.find((source) => source.name === name) as BundleSource;
    const models = sources.filter(({ name }) => name !== DETECTOR);
    return loadWith(locate, models, { lazy: true, engine: this.engine });
  }

  private track<Value>(read: Promise<Value>): Promise<Value> {
    this.reads.add(read);
    return read.finally(() => this.reads.delete(read));
  }
}
