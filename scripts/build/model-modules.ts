// `import 'crosstone/NAME'` names that model's files in a form that the app's bundler follows. No one form
// serves every bundler, so each model has two modules, and the conditions in package.json's `exports` choose.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { MANIFEST_FILE, type Manifest } from '../../shared/bundle/manifest.ts';
import { SHIPPED_BUNDLES, SUPPORT_BUNDLES } from '../../shared/loader.ts';

/** Vite turns a smaller file into a data: URL, which `connect-src 'self'` forbids fetching. */
const INLINE_LIMIT = 4096;

/** The expression that gives the file at a path in the package. */
const FORMS: Record<string, (path: string) => string> = {
  // Vite, webpack and Turbopack copy the file into their output.
  urls: (path) => `new URL('../${path}${statSync(path).size < INLINE_LIMIT ? '?no-inline' : ''}', import.meta.url)`,
  // esbuild follows no URL. For Node it puts these bytes in its one output file, and decodes them when they are read.
  bytes: (path) => `embeddedBytes(() => import('crosstone/${path}', { with: { type: 'bytes' } }))`,
};

const MODULES = SHIPPED_BUNDLES.flatMap((name) => Object.keys(FORMS).map((form) => ({ name, form })));
const sourceOf = (name: string, form: string): string => `${name}.${form}.generated.ts`;

/** A bundle may be missing while its recipe runs. */
function filesOf(name: string): string[] {
  const path = `models/${name}/${MANIFEST_FILE}`;
  if (!existsSync(path)) return [];
  const manifest: Manifest = JSON.parse(readFileSync(path, 'utf8'));
  return [MANIFEST_FILE, ...Object.keys(manifest.files)];
}

/** Node holds a script several times over, so what only `embed` and an engine read would outgrow a small Lambda. */
const isLeftOut = (file: string, form: string): boolean => form === 'bytes' && /^embeddings\/|\.onnx$/.test(file);

function codeOf(name: string, form: string): string {
  const files = filesOf(name).filter((file) => !isLeftOut(file, form));
  const needed = SUPPORT_BUNDLES.includes(name) ? [] : SUPPORT_BUNDLES;
  return [
    '// @ts-nocheck',
    ...needed.map((other) => `import './${sourceOf(other, form)}';`),
    ...(form === 'bytes' ? ["import { embeddedBytes } from './embedded-bytes.ts';"] : []),
    "import { includedBundles } from './included.ts';",
    `includedBundles.set('${name}', {`,
    ...files.map((file) => `  '${file}': () => ${FORMS[form](`models/${name}/${file}`)},`),
    '});\n',
  ].join('\n');
}

export async function writeModelModules(): Promise<void> {
  await Promise.all(MODULES.map(({ name, form }) => writeFile(`library/${sourceOf(name, form)}`, codeOf(name, form))));
}

/** The modules export nothing, and have nothing to do where `require` or a Worker finds the models by itself. */
export async function writeEmptyModules(): Promise<void> {
  const files = { 'empty.cjs': '', 'empty.d.cts': 'export {};\n', 'urls.d.ts': 'export {};\n' };
  for (const name of SHIPPED_BUNDLES) {
    for (const [suffix, code] of Object.entries(files)) await writeFile(`dist/${name}.${suffix}`, code);
  }
}

/** The modules' sources, by the names that they have in dist/. */
export const modelEntries = (): Record<string, string> =>
  Object.fromEntries(MODULES.map(({ name, form }) => [`${name}.${form}`, `library/${sourceOf(name, form)}`]));
