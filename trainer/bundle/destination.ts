import { accessSync, constants, existsSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { locate } from '../../library/locate.ts';
import { InputError } from '../../shared/base/errors.ts';
import { checkModelName } from '../../shared/bundle/bundle.ts';
import { type Description, MANIFEST_FILE, parseManifest } from '../../shared/bundle/manifest.ts';
import { listed } from '../../shared/files/messages.ts';
import { DETECTOR, SHIPPED_BUNDLES } from '../../shared/loader.ts';

/** What tells one model from another. */
export interface Identity extends Pick<Description, 'name' | 'task' | 'labels'> {
  isExport: boolean;
  /** If it is to have only these languages. */
  only?: readonly string[];
}

/** A link's target is what gets replaced. */
export const realFolder = (folder: string): string => (existsSync(folder) ? realpathSync(folder) : resolve(folder));

/** Other tools call their files model.json too. */
function holdsBundle(folder: string): boolean {
  const manifest = join(folder, MANIFEST_FILE);
  return existsSync(manifest) && readFileSync(manifest, 'utf8').includes('"featureVersion"');
}

/** Refuses a destination that holds something other than a bundle, or that cannot be replaced. */
export function checkDestination(folder: string, name?: string): void {
  checkModelName(name ?? basename(resolve(folder)));
  let parent = dirname(realFolder(folder));
  while (!existsSync(parent)) parent = dirname(parent);
  accessSync(parent, constants.W_OK);
  if (!existsSync(folder)) return;
  const found = statSync(folder);
  if (!found.isDirectory()) throw new InputError(`${folder} is a file, but a bundle is a folder.`);
  if (found.dev !== statSync(parent).dev)
    throw new InputError(`${folder} is a mount point, which cannot be replaced whole. Choose a folder inside it.`);
  if (readdirSync(folder).length > 0 && !holdsBundle(folder))
    throw new InputError(`${folder} holds files that are not a model bundle. Choose a new or empty folder.`);
}

/** How the bundle in a folder differs from an earlier version of this model, if it does. */
function differenceOf(folder: string, { name, task, labels, isExport, only }: Identity): string | undefined {
  let earlier: Description;
  try {
    earlier = parseManifest(readFileSync(join(folder, MANIFEST_FILE)), folder);
  } catch {
    return 'a bundle that this crosstone cannot read';
  }
  const ownName = basename(resolve(folder));
  if (earlier.task !== task) return earlier.task === 'language' ? 'the language detector' : `a ${earlier.task} model`;
  if (task === 'language') return undefined;
  if ((earlier.name ?? ownName) !== (name ?? ownName)) return `the model "${earlier.name ?? ownName}"`;
  if (2 * earlier.labels.filter((label) => labels.includes(label)).length <= earlier.labels.length)
    return `a model with other labels (${listed(earlier.labels)})`;
  if (holdsBundle(join(folder, DETECTOR)) !== isExport) return isExport ? 'a trained model' : 'an exported model';
  const lost = only ? earlier.languages.filter((language) => !only.includes(language)) : [];
  return lost.length > 0 ? `a model with languages that --languages leaves out (${listed(lost)})` : undefined;
}

/** Only an earlier version of the same model is replaced unasked, and a shipped one never is. */
export function checkReplacement(folder: string, model: Identity, force = false): void {
  checkDestination(folder, model.name);
  if (!holdsBundle(folder)) return;
  const shipped = SHIPPED_BUNDLES.map((name) => realFolder(locate(name).location));
  if (shipped.includes(realFolder(folder)))
    throw new InputError(`${folder} is one of crosstone's own models. Choose another folder.`);
  const difference = force ? undefined : differenceOf(folder, model);
  if (difference)
    throw new InputError(`${folder} holds ${difference}. Choose another folder, or replace it with --force.`);
}
