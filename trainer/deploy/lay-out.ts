// A cold Worker has no time to unpack, so its files hold their tables as they are used.
import type { Bundle } from '../../shared/bundle/bundle.ts';
import { weightsFile } from '../../shared/bundle/manifest.ts';
import { type Pack, packBytes } from '../../shared/bundle/pack.ts';
import { lanesOf } from '../../shared/language/profile-table.ts';
import { PROFILES_FILE, type ProfilesPack, profilesIn } from '../../shared/language/profiles.ts';
import { LATIN } from '../../shared/language/scripts.ts';
import { Model } from '../../shared/model.ts';
import { Lexicon, type LexiconPack } from '../../shared/space/lexicon.ts';

/** Cloudflare's limit for one static asset. */
const MAX_ASSET_BYTES = 25 * 2 ** 20;

/** Another script has so few languages that its lanes are made in less time than they would add to every cold start. */
const latinLanes = (pack: ProfilesPack): Pack['arrays'] => ({
  ...lanesOf(profilesIn(pack).filter(({ script }) => script === LATIN)),
});

async function unpackedArrays(bundle: Bundle, file: string, pack: Pack): Promise<Pack['arrays']> {
  const { task, languages } = bundle.manifest;
  if (task === 'language') return file === PROFILES_FILE ? latinLanes(pack as ProfilesPack) : {};
  if (task === 'aspects') return {};
  const isLexicon = (task === 'space' || task === 'text') && languages.map(weightsFile).includes(file);
  if (isLexicon) return new Lexicon(pack as LexiconPack).layout;
  if (task === 'space') return {};
  const model = new Model(bundle);
  const part = model.parts.find((each) => weightsFile(each) === file);
  return part === undefined ? {} : (await model.scorerOf(part)).layout;
}

/** One of a bundle's files for a Worker. It stays as it is if it would grow too large. */
export async function layOut(bundle: Bundle, file: string): Promise<Uint8Array> {
  const pack = await bundle.readPack(file);
  const bytes = packBytes({ ...pack, arrays: { ...pack.arrays, ...(await unpackedArrays(bundle, file, pack)) } });
  return bytes.length <= MAX_ASSET_BYTES ? bytes : bundle.read(file);
}
