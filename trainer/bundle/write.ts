import { existsSync, renameSync } from 'node:fs';
import { cp, mkdir, mkdtemp, readdir, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';
import { checkModelName } from '../../shared/bundle/bundle.ts';
import { MANIFEST_FILE, type Manifest } from '../../shared/bundle/manifest.ts';
import { InputError } from '../../shared/errors.ts';
import { type Draft, encodeManifest, manifestOf } from './draft.ts';
import { modelCard } from './model-card.ts';

const MAX_FILE_BYTES = 20 * 2 ** 20;
const BUNDLE_ENTRY = /^(model\.json|model\.onnx|README\.md|detector\.bin|weights|embeddings)$/;

/** Refuses, before any long work, a destination that holds something other than a bundle. */
export async function checkDestination(folder: string, name?: string): Promise<void> {
  checkModelName(name ?? basename(resolve(folder)));
  if (!existsSync(folder)) return;
  if (!(await stat(folder)).isDirectory()) throw new InputError(`${folder} is a file, but a bundle is a folder.`);
  const entries = await readdir(folder);
  if (entries.length > 0 && !entries.includes(MANIFEST_FILE)) {
    throw new InputError(`${folder} holds files that are not a model bundle. Choose a new or empty folder.`);
  }
}

/** Writes a bundle whole or not at all. `cardSections` is Markdown for the end of the model card. */
export async function writeBundle(folder: string, draft: Draft, cardSections = ''): Promise<Manifest> {
  await checkDestination(folder, draft.description.name);
  for (const [file, bytes] of draft.files) {
    if (bytes.length > MAX_FILE_BYTES) {
      throw new InputError(`${file} would be over 20 MiB, too large to deploy. Train with fewer labels or languages.`);
    }
  }
  const target = resolve(folder);
  const manifest = manifestOf(draft);
  const card = modelCard(manifest.name ?? basename(target), manifest) + cardSections;
  const files = [...draft.files, ['README.md', card], [MANIFEST_FILE, encodeManifest(manifest)]] as const;

  await mkdir(dirname(target), { recursive: true });
  const staging = await mkdtemp(join(dirname(target), `.${basename(target)}-`));
  const [fresh, earlier] = [join(staging, 'new'), join(staging, 'old')];
  try {
    for (const [file, contents] of files) {
      await mkdir(dirname(join(fresh, file)), { recursive: true });
      await writeFile(join(fresh, file), contents, { flush: true });
    }
    if (existsSync(target)) {
      const usersOwn = (await readdir(target)).filter((entry) => !BUNDLE_ENTRY.test(entry));
      for (const entry of usersOwn) await cp(join(target, entry), join(fresh, entry), { recursive: true });
      // Node cannot swap two folders in one call, so nothing else may run between these two.
      renameSync(target, earlier);
    }
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(earlier)) renameSync(earlier, target);
    await rm(staging, { recursive: true, force: true });
  }
  return manifest;
}
