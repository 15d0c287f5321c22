import { existsSync } from 'node:fs';
import { readFile, stat, writeFile } from 'node:fs/promises';
import { MANIFEST_FILE, type Manifest } from '../../shared/bundle/manifest.ts';
import { DETECTOR, SHIPPED_MODELS } from '../../shared/loader.ts';

/** Vite turns a smaller file into a data: URL, which `connect-src 'self'` forbids fetching. */
const INLINE_LIMIT = 4096;

async function entriesOf(name: string): Promise<string[]> {
  const folder = `models/${name}`;
  const manifest: Manifest = JSON.parse(await readFile(`${folder}/${MANIFEST_FILE}`, 'utf8'));
  const entries = [MANIFEST_FILE, ...Object.keys(manifest.files)].map(async (file) => {
    const query = (await stat(`${folder}/${file}`)).size < INLINE_LIMIT ? '?no-inline' : '';
    return `  '${name}/${file}': new URL('../${folder}/${file}${query}', import.meta.url),\n`;
  });
  return Promise.all(entries);
}

/** Spells out each shipped file's URL, which is the one form that every bundler follows and copies. */
export async function listShippedFiles(): Promise<void> {
  const names = [...SHIPPED_MODELS, DETECTOR].filter((name) => existsSync(`models/${name}/${MANIFEST_FILE}`));
  const entries = (await Promise.all(names.map(entriesOf))).flat().join('');
  const code = `export const shippedFiles = (): Record<string, URL | undefined> => ({\n${entries}});\n`;
  await writeFile('library/shipped-files.generated.ts', code);
}
