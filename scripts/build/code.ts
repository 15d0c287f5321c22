import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'esbuild';

/** The command line starts each of these as a worker thread, by its name. */
async function threads(): Promise<Record<string, string>> {
  const files = (await readdir('trainer', { recursive: true })).filter((file) => /(thread|worker)\.ts$/.test(file));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), `trainer/${file}`]));
}

/**
 * Compiles every entry into dist/, with no subfolders, and returns the paths that it read.
 * What package.json lists as a dependency or a peer stays an import. Any other library is compiled in.
 */
export async function buildCode(): Promise<string[]> {
  const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  const common = {
    bundle: true,
    format: 'esm',
    target: 'es2022',
    outdir: 'dist',
    minifySyntax: true,
    metafile: true,
    logLevel: 'warning',
  } satisfies BuildOptions;
  const external = [...Object.keys({ ...dependencies, ...peerDependencies }), 'node:*', 'cloudflare:*'];

  const builds = await Promise.all([
    // One file with no imports, for a plain <script type="module"> as much as for a bundler.
    build({ ...common, entryPoints: { browser: 'shared/index.ts' }, minify: true }),
    // These share their chunks, so that `createApp` knows the errors of a classifier from `load`.
    build({
      ...common,
      entryPoints: {
        node: 'trainer/library.ts',
        workerd: 'edge/library.ts',
        edge: 'edge/index.ts',
        client: 'edge/client.ts',
      },
      platform: 'neutral',
      mainFields: ['module', 'main'],
      external,
      splitting: true,
      chunkNames: 'library-[hash]',
    }),
    build({
      ...common,
      entryPoints: { cli: 'trainer/cli.ts', ...(await threads()) },
      platform: 'node',
      // A CommonJS library that is compiled in may ask for Node's own modules.
      banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
      external,
      splitting: true,
      chunkNames: 'cli-[name]-[hash]',
    }),
  ]);
  return builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
}
