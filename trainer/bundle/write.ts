import { existsSync, realpathSync, renameSync } from 'node:fs';
import { access, constants, cp, mkdir, mkdtemp, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { InputError } from '../../shared/base/errors.ts';
import { checkModelName } from '../../shared/bundle/bundle.ts';
import { MANIFEST_FILE, type Manifest } from '../../shared/bundle/manifest.ts';
import { type Draft, encodeManifest, manifestOf } from './draft.ts';
import { modelCard } from './model-card.ts';

const MAX_FILE_BYTES = 20 * 2 ** 20;
/** What a trainer writes. Anything else in the folder is the user's own. */
const BUNDLE_FILE = /^(model\.json|model\.onnx|README\.md|detector\.bin|(weights|embeddings)[\\/][a-z]+\.bin)$/;

/** A link's target is what gets replaced. */
const realFolder = (folder: string): string => (existsSync(folder) ? realpathSync(folder) : resolve(folder));

/** Other tools call their files model.json too. A damaged bundle still counts, so that it can be retrained. */
async function holdsBundle(folder: string): Promise<boolean> {
  const manifest = join(folder, MANIFEST_FILE);
  return existsSync(manifest) && (await readFile(manifest, 'utf8')).includes('"featureVersion"');
}

/** Refuses, before any long work, a destination that holds something other than a bundle, or cannot be replaced. */
export async function checkDestination(folder: string, name?: string): Promise<void> {
  checkModelName(name ?? basename(resolve(folder)));
  let parent = dirname(realFolder(folder));
  while (!existsSync(parent)) parent = dirname(parent);
  await access(parent, constants.W_OK);
  if (!existsSync(folder)) return;
  const found = await stat(folder);
  if (!found.isDirectory()) throw new InputError(`${folder} is a file, but a bundle is a folder.`);
  if (found.dev !== (await stat(parent)).dev) {
    throw new InputError(`${folder} is a mount point, which cannot be replaced whole. Choose a folder inside it.`);
  }
  if ((await readdir(folder)).length > 0 && !(await holdsBundle(folder))) {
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
  const target = realFolder(folder);
  const manifest = manifestOf(draft);
  const card = modelCard(manifest.name ?? basename(resolve(folder)), manifest) + cardSections;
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
      await cp(target, fresh, { recursive: true, filter: (path) => !BUNDLE_FILE.test(relative(target, path)) });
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
