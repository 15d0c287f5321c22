import { cpSync, existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { onExit } from 'signal-exit';
import { InputError } from '../../shared/base/errors.ts';
import { GRAPH_FILE, MANIFEST_FILE, type Manifest } from '../../shared/bundle/manifest.ts';
import { checkDestination, realFolder } from './destination.ts';
import { type Draft, encodeManifest, manifestOf } from './draft.ts';
import { modelCard } from './model-card.ts';

export const MAX_FILE_BYTES = 20 * 2 ** 20;
/** What a trainer writes. Anything else in the folder is the user's own. */
const BUNDLE_FILE =
  /^(model\.json|model\.onnx|README\.md|(detector|baselines)\.bin|(weights|embeddings)[\\/][a-z]+\.bin)$/;

export interface Extras {
  /** Markdown for the end of the model card. */
  card?: string;
  graph?: Uint8Array;
}

/** Writes a bundle whole or not at all. */
export function writeBundle(folder: string, draft: Draft, { card = '', graph }: Extras = {}): Manifest {
  checkDestination(folder, draft.description.name);
  for (const [file, bytes] of draft.files) {
    if (bytes.length > MAX_FILE_BYTES)
      throw new InputError(`${file} would be over 20 MiB, too large to deploy. Train with fewer labels.`);
  }
  const target = realFolder(folder);
  const manifest = manifestOf(draft);
  const files = new Map<string, Uint8Array | string>(draft.files)
    .set('README.md', modelCard(manifest.name ?? basename(resolve(folder)), manifest) + card)
    .set(MANIFEST_FILE, encodeManifest(manifest));
  if (graph) files.set(GRAPH_FILE, graph);

  // With a listener, Ctrl-C waits for the synchronous steps below, and so never leaves their hidden folder behind.
  const stopListening = onExit(() => {});
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(join(dirname(target), `.${basename(target)}-`));
  const [fresh, earlier] = [join(staging, 'new'), join(staging, 'old')];
  try {
    for (const [file, contents] of files) {
      mkdirSync(dirname(join(fresh, file)), { recursive: true });
      writeFileSync(join(fresh, file), contents, { flush: true });
    }
    if (existsSync(target)) {
      cpSync(target, fresh, { recursive: true, filter: (path) => !BUNDLE_FILE.test(relative(target, path)) });
      renameSync(target, earlier);
    }
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(earlier)) renameSync(earlier, target);
    rmSync(staging, { recursive: true, force: true });
    stopListening();
  }
  return manifest;
}
