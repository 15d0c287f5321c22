import { mkdir, readdir, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { ASSET_FOLDER, assetPath, CATALOG_FILE, type Catalog, stagedManifest } from '../../edge/service/catalog.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { GRAPH_FILE } from '../../shared/bundle/manifest.ts';
import { isTrainersFile } from '../../shared/bundle/names.ts';
import { layOut } from './lay-out.ts';

/** A running `wrangler dev` watches these files, so each changes only if it must, and then all at once. */
async function update(path: string, bytes: Uint8Array): Promise<void> {
  if ((await readFile(path).catch(() => undefined))?.equals(bytes)) return;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(`${path}.${process.pid}`, bytes);
  await rename(`${path}.${process.pid}`, path);
}

const servedFiles = ({ name, manifest }: Bundle): string[] =>
  Object.keys(manifest.files).filter((file) => file !== GRAPH_FILE && !isTrainersFile(name, file));

/** The same bundle, with the files that a Worker needs checked and held in memory. */
async function inMemory(bundle: Bundle): Promise<Bundle> {
  const { name, manifest } = bundle;
  const files = new Map<string, Uint8Array>();
  for (const file of servedFiles(bundle)) files.set(file, await bundle.read(file));
  return Bundle.open({ name, location: name, staged: manifest, read: async (file) => files.get(file) });
}

/** Lays bundles out as a Worker's static assets. Every file is checked before any is written. */
export async function stage(bundles: readonly Bundle[], assets: string): Promise<void> {
  const folder = join(assets, ASSET_FOLDER);
  for (const bundle of await Promise.all(bundles.map(inMemory))) {
    for (const file of servedFiles(bundle))
      await update(join(folder, assetPath(bundle.manifest, file)), await layOut(bundle, file));
  }
  const catalog: Catalog = bundles.map(({ name, manifest }) => ({ name, manifest: stagedManifest(manifest) }));
  await update(join(folder, CATALOG_FILE), Buffer.from(JSON.stringify(catalog)));
  const current = new Set([CATALOG_FILE, ...bundles.map(({ manifest }) => manifest.version)]);
  for (const entry of await readdir(folder)) {
    if (!current.has(entry)) await rm(join(folder, entry), { recursive: true, force: true });
  }
}
