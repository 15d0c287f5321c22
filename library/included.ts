import { BundleError } from '../shared/base/errors.ts';
import type { BundleSource } from '../shared/bundle/bundle.ts';

/** Where the app's bundler put a file, or else its bytes. */
type IncludedFile = () => URL | Promise<Uint8Array>;

/** The files of each shipped bundle that the app's build holds. `import 'crosstone/NAME'` adds one. */
export const includedBundles: Map<string, Record<string, IncludedFile | undefined>> = new Map();

/** A shipped bundle in an app that a bundler built. `readUrl` resolves to undefined if nothing is there. */
export function includedSource(name: string, readUrl: (url: URL) => Promise<Uint8Array | undefined>): BundleSource {
  const location = `crosstone/models/${name}`;
  return {
    name,
    location,
    async read(file) {
      const files = includedBundles.get(name);
      if (!files)
        throw new BundleError(`This build does not hold the model "${name}". Add: import 'crosstone/${name}';`);
      const found = files[file]?.();
      const bytes = found && (await ('then' in found ? found : readUrl(found)));
      if (bytes) return bytes;
      throw new BundleError(
        `The bundler left ${location}/${file} behind. Run \`npx crosstone export ${name} --out FOLDER\` and load ` +
          'that folder, or up to Vite 7 add crosstone to optimizeDeps.exclude.',
      );
    },
  };
}
