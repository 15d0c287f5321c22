import { readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'rolldown';

/** The command line starts each of these as a worker thread, by its name. */
async function threads(): Promise<Record<string, string>> {
  const files = (await readdir('trainer', { recursive: true })).filter((file) => /(thread|worker)\.ts$/.test(file));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), `trainer/${file}`]));
}

/**
 * Returns the paths that it read. Rolldown keeps a top-level `const`, where esbuild would make it a `var`, and V8 reads
 * a constant typed array several times faster.
 */
async function compile({ output, ...options }: BuildOptions): Promise<string[]> {
  const built = await build({
    ...options,
    transform: { target: 'es2022' },
    optimization: { inlineConst: { mode: 'all' } },
    output: { dir: 'dist', format: 'esm', ...output },
  });
  return built.output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/**
 * Compiles every entry into dist/, with no subfolders, and returns the paths that it read.
 * What package.json lists as a dependency or a peer stays an import. Any other library is compiled in.
 */
export async function buildCode(): Promise<string[]> {
  const { dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  const packages = Object.keys({ ...dependencies, ...peerDependencies });
  const external = (id: string): boolean =>
    /^(node|cloudflare):/.test(id) || packages.some((name) => id === name || id.startsWith(`${name}/`));

  const inputs = await Promise.all([
    // One file with no imports, for a plain <script type="module"> as much as for a bundler.
    compile({ input: { browser: 'library/browser.ts' }, output: { minify: true, comments: false } }),
    // These share their chunks, so that `createApp` knows the errors of a classifier from `load`.
    compile({
      input: {
        node: 'library/node.ts',
        workerd: 'edge/library.ts',
        edge: 'edge/index.ts',
        client: 'edge/client.ts',
      },
      platform: 'neutral',
      resolve: { mainFields: ['module', 'main'] },
      external,
      output: { chunkFileNames: 'library-[hash].js' },
    }),
    compile({
      input: { cli: 'trainer/cli/main.ts', ...(await threads()) },
      platform: 'node',
      external,
      output: { chunkFileNames: 'cli-[name]-[hash].js' },
    }),
  ]);
  return inputs.flat();
}
