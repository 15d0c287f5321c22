import { readdir, readFile } from 'node:fs/promises';
import { basename, resolve } from 'node:path';
import { type BuildOptions, build, type Plugin } from 'rolldown';
import { constantBindings } from './constant-bindings.ts';
import { MODEL_ENTRIES, writeEmptyModules } from './model-modules.ts';

const IN_BOTH_FORMATS = { node: 'library/node.ts', edge: 'edge/index.ts', client: 'edge/api/client.ts' };
/** Globals that Jest's jsdom environment lacks, or has only in part. */
const HIDDEN_BY_JSDOM: Record<string, [string, string]> = {
  TextDecoder: ['node:util', 'TextDecoder'],
  TextEncoder: ['node:util', 'TextEncoder'],
  Blob: ['node:buffer', 'Blob'],
  ReadableStream: ['node:stream/web', 'ReadableStream'],
  DecompressionStream: ['node:stream/web', 'DecompressionStream'],
};

/**
 * htmlparser2's published code looks each of its states up in an object, for every character of a page. In its source
 * they are constants, which makes the tokenizer both faster and smaller.
 */
const SOURCES = new Map([
  ['htmlparser2', 'node_modules/htmlparser2/src/index.ts'],
  ['entities/decode', 'node_modules/entities/src/decode.ts'],
]);
const TOKENIZER_FROM_SOURCE: Plugin = {
  name: 'tokenizer-from-source',
  resolveId(id, importer = '') {
    const source = SOURCES.get(id);
    // Other libraries depend on other versions.
    return source && /(shared.html|htmlparser2.src).[\w-]+\.ts$/.test(importer) ? resolve(source) : null;
  },
};

/** The page is large, so the package has it once, in the format that both can import. */
const PAGE = { 'playground-page': 'edge/playground/page.generated.ts' };
const PAGE_FROM_COMMONJS: Plugin = {
  name: 'page-from-commonjs',
  resolveId: (id) => (id === './page.generated.ts' ? { id: './playground-page.cjs', external: true } : null),
};

/** The command line starts each of these as a worker thread, by its name. */
async function threads(): Promise<Record<string, string>> {
  const files = (await readdir('trainer', { recursive: true })).filter((file) => /(thread|worker)\.ts$/.test(file));
  return Object.fromEntries(files.map((file) => [basename(file, '.ts'), `trainer/${file}`]));
}

/**
 * Returns the paths that it read. Rolldown keeps a top-level `const`, where esbuild would make it a `var`, and V8 reads
 * a constant typed array faster.
 */
async function compile({ output, plugins, ...options }: BuildOptions): Promise<string[]> {
  const built = await build({
    ...options,
    plugins: [TOKENIZER_FROM_SOURCE, constantBindings(), plugins],
    transform: { target: 'es2022', ...options.transform },
    // A library's ES modules let the parts that we do not use be left out.
    resolve: { mainFields: ['module', 'main'] },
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
  const { name, dependencies, peerDependencies } = JSON.parse(await readFile('package.json', 'utf8'));
  const packages = [name, ...Object.keys({ ...dependencies, ...peerDependencies })];
  const external = (id: string): boolean =>
    /^(node|cloudflare):/.test(id) || packages.some((each) => id === each || id.startsWith(`${each}/`));

  const inputs = await Promise.all([
    // For a plain <script type="module">. It fetches a further file for a genre or text model, to embed, or to write a graph.
    compile({
      input: { browser: 'library/browser.ts' },
      preserveEntrySignatures: 'allow-extension',
      output: { minify: true, comments: false, chunkFileNames: 'browser-[name]-[hash].js' },
    }),
    // These share their chunks, so that `createApp` knows the errors of a classifier from `load`.
    compile({
      input: { ...IN_BOTH_FORMATS, web: 'library/web.ts', workerd: 'edge/library.ts', ...MODEL_ENTRIES },
      platform: 'neutral',
      plugins: [PAGE_FROM_COMMONJS],
      external,
      output: { chunkFileNames: 'library-[hash].js' },
    }),
    // For Jest, and whatever else cannot `require` an ES module.
    compile({
      input: { ...IN_BOTH_FORMATS, ...PAGE },
      plugins: [PAGE_FROM_COMMONJS],
      platform: 'node',
      external,
      transform: { inject: HIDDEN_BY_JSDOM },
      output: { format: 'cjs', entryFileNames: '[name].cjs', chunkFileNames: 'library-[hash].cjs' },
    }),
    compile({
      input: { cli: 'trainer/cli/main.ts', ...(await threads()) },
      platform: 'node',
      external,
      transform: { define: { __dirname: 'import.meta.dirname', __filename: 'import.meta.filename' } },
      // Compressing moves a function into its only caller as a closure, which V8 compiles anew after each collection.
      output: {
        chunkFileNames: 'cli-[name]-[hash].js',
        comments: false,
        minify: { compress: false, mangle: true },
        keepNames: true,
      },
    }),
  ]);
  await writeEmptyModules();
  return inputs.flat();
}
