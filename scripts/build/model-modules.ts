// `import 'crosstone/NAME'` names that model's files in a form that the app's bundler follows. No one form serves every
// bundler, so each model has several modules, and the conditions in package.json's `exports` choose.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { MANIFEST_FILE, type Manifest } from '../../shared/bundle/manifest.ts';
import { ASPECTS, isTrainersFile, SPACE } from '../../shared/bundle/names.ts';
import { SHIPPED_BUNDLES, SUPPORT_BUNDLES } from '../../shared/loader.ts';

/** Vite turns a smaller file into a data: URL, which `connect-src 'self'` forbids fetching. */
const INLINE_LIMIT = 4096;
/** Node holds a script several times over, so what only `embed` and an engine read would outgrow a small Lambda. */
const NOT_EMBEDDED = /^embeddings\/|\.onnx$/;

const sourceOf = (name: string, form: string): string => `${name}.${form}.generated.ts`;

/** A bundle may be missing while its recipe runs. */
function filesOf(name: string): string[] {
  const path = `models/${name}/${MANIFEST_FILE}`;
  if (!existsSync(path)) return [];
  const manifest: Manifest = JSON.parse(readFileSync(path, 'utf8'));
  return [MANIFEST_FILE, ...Object.keys(manifest.files).filter((file) => !isTrainersFile(name, file))];
}

function including(name: string, form: string, files: string[], expression: (file: string) => string): string[] {
  const needed = name === ASPECTS ? [SPACE] : SUPPORT_BUNDLES.includes(name) ? [] : SUPPORT_BUNDLES;
  return [
    ...needed.map((other) => `import './${sourceOf(other, form)}';`),
    "import { includedBundles } from './included.ts';",
    `includedBundles.set('${name}', {`,
    ...files.map((file) => `  '${file}': () => ${expression(file)},`),
    '});',
  ];
}

/** The lines of each of a bundle's modules. */
function modulesOf(name: string): Record<string, string[]> {
  const files = filesOf(name);
  // Topics read the space's vectors.
  const embedded = files.filter((file) => name === SPACE || !NOT_EMBEDDED.test(file));
  const query = (file: string): string => (statSync(`models/${name}/${file}`).size < INLINE_LIMIT ? '?no-inline' : '');
  return {
    // Vite, webpack and Turbopack copy the file that such a URL names.
    urls: including(
      name,
      'urls',
      files,
      (file) => `new URL('../models/${name}/${file}${query(file)}', import.meta.url)`,
    ),
    // esbuild follows no URL. For Node it puts the bytes in its one output file.
    bytes: [
      "import { embeddedBytes } from './embedded-bytes.ts';",
      `const importFiles = () => import('./${sourceOf(name, 'files')}');`,
      ...including(name, 'bytes', embedded, (file) => `embeddedBytes(importFiles, '${file}')`),
    ],
    // These imports are static, because for a dynamic one esbuild would define a getter for each byte.
    files: embedded.map(
      (file) => `export { default as '${file}' } from 'crosstone/models/${name}/${file}' with { type: 'bytes' };`,
    ),
  };
}

export async function writeModelModules(): Promise<void> {
  for (const name of SHIPPED_BUNDLES) {
    for (const [form, lines] of Object.entries(modulesOf(name))) {
      await writeFile(`library/${sourceOf(name, form)}`, ['// @ts-nocheck', ...lines, ''].join('\n'));
    }
  }
}

/** The modules export nothing, and have nothing to do where `require` or a Worker finds the models by itself. */
export async function writeEmptyModules(): Promise<void> {
  const files = { 'empty.cjs': '', 'empty.d.cts': 'export {};\n', 'urls.d.ts': 'export {};\n' };
  for (const name of SHIPPED_BUNDLES) {
    for (const [suffix, code] of Object.entries(files)) await writeFile(`dist/${name}.${suffix}`, code);
  }
}

/** The sources of the modules that `exports` names, by the names that they have in dist/. */
export const MODEL_ENTRIES: Record<string, string> = Object.fromEntries(
  SHIPPED_BUNDLES.flatMap((name) =>
    ['urls', 'bytes'].map((form) => [`${name}.${form}`, `library/${sourceOf(name, form)}`]),
  ),
);
