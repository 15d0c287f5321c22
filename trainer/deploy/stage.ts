import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ASSET_FOLDER, assetPath, CATALOG_FILE, type Catalog } from '../../edge/catalog.ts';
import type { Bundle } from '../../shared/bundle/bundle.ts';
import { GRAPH_FILE } from '../../shared/bundle/manifest.ts';
import { isTrainersFile } from '../../shared/bundle/names.ts';

/** A running `wrangler dev` watches these files, so each changes only if it must, and then all at once. */
async function update(path: string, bytes: Uint8Array): Promise<void> {
  if ((await readFile(path).catch(() => undefined))?.equals(bytes)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, bytes);
  await rename(`${path}.${process.pid}`, path);
}

/** Lays bundles out as a Worker's static assets. Every file is checked before any is written. */
export async function stage(bundles: readonly Bundle[], assets: string): Promise<void> {
  const files = new Map<string, Uint8Array>();
  for (const bundle of bundles) {
    for (const file of Object.keys(bundle.manifest.files)) {
      if (file !== GRAPH_FILE && !isTrainersFile(bundle.name, file))
        files.set(assetPath(bundle.manifest, file), await bundle.read(file));
    }
  }
  // A cold Worker parses the catalog, and has no use for a model's scores or sources.
  const catalog: Catalog = bundles.map(({ name, manifest }) => ({
    name,
    manifest: { ...manifest, metrics: [], sources: [] },
  }));
  files.set(CATALOG_FILE, Buffer.from(JSON.stringify(catalog)));

  const folder = join(assets, ASSET_FOLDER);
  for (const [file, bytes] of files) await update(join(folder, file), bytes);
  const current = new Set(Array.from(files.keys(), (file) => file.split('/')[0]));
  for (const entry of await readdir(folder)) {
    if (!current.has(entry)) await rm(join(folder, entry), { recursive: true, force: true });
  }
}
