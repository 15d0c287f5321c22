import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ASSET_FOLDER, assetPath, CATALOG_FILE, type Catalog } from '../../edge/catalog.ts';
import type { Bundle } from '../../shared/bundle/bundle.ts';
import { GRAPH_FILE, measuredLanguages } from '../../shared/bundle/manifest.ts';
import { isTrainersFile } from '../../shared/bundle/names.ts';
import { layOut } from './lay-out.ts';

/** A running `wrangler dev` watches these files, so each changes only if it must, and then all at once. */
async function update(path: string, bytes: Uint8Array): Promise<void> {
  if ((await readFile(path).catch(() => undefined))?.equals(bytes)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, bytes);
  await rename(`${path}.${process.pid}`, path);
}

/** Lays bundles out as a Worker's static assets. Every file is checked before any is written. */
export async function stage(bundles: readonly Bundle[], assets: string): Promise<void> {
  const files = bundles.flatMap((bundle) =>
    Object.keys(bundle.manifest.files)
      .filter((file) => file !== GRAPH_FILE && !isTrainersFile(bundle.name, file))
      .map((file) => ({ bundle, file })),
  );
  for (const { bundle, file } of files) await bundle.read(file);
  // A cold Worker parses the catalog, and needs no sources or scores: only which languages have scores.
  const catalog: Catalog = bundles.map(({ name, manifest }) => ({
    name,
    manifest: {
      ...manifest,
      metrics: measuredLanguages(manifest).map((language) => ({ set: '', language, rows: 0, figures: {} })),
      sources: [],
    },
  }));

  const folder = join(assets, ASSET_FOLDER);
  for (const { bundle, file } of files)
    await update(join(folder, assetPath(bundle.manifest, file)), await layOut(bundle, file));
  await update(join(folder, CATALOG_FILE), Buffer.from(JSON.stringify(catalog)));
  const current = new Set([CATALOG_FILE, ...bundles.map(({ manifest }) => manifest.version)]);
  for (const entry of await readdir(folder)) {
    if (!current.has(entry)) await rm(join(folder, entry), { recursive: true, force: true });
  }
}
