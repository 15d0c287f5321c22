import { copyFile, readdir, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { type BuildOptions, build } from 'rolldown';

const TENSORFLOW_WASM = 'tfjs-backend-wasm-simd.wasm';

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
    transform: { target: 'es2022', ...options.transform },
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
      // TensorFlow.js requires node-fetch only to download a model, which we never ask of it.
      external: (id) => external(id) || id === 'node-fetch',
      // A library's ES modules let the parts that we do not use be left out.
      resolve: { mainFields: ['module', 'main'] },
      transform: { define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } },
      output: { chunkFileNames: 'cli-[name]-[hash].js', comments: false, minify: true, keepNames: true },
    }),
  ]);
  // TensorFlow.js looks for its binary beside its code. Every Node that we support has SIMD, and it uses no threads there.
  await copyFile(`node_modules/@tensorflow/tfjs-backend-wasm/dist/${TENSORFLOW_WASM}`, `dist/${TENSORFLOW_WASM}`);
  return inputs.flat();
}
