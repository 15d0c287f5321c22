import { locate } from '../../../library/locate.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { WIDESPREAD } from '../../../shared/language/detector.ts';
import { decodeProfiles, type Profile, UNITS_PER_NAT } from '../../../shared/language/profiles.ts';
import { languageOfTag, UNDETERMINED } from '../../../shared/language/tags.ts';
import { DETECTOR } from '../../../shared/loader.ts';
import { groupBy } from '../../arrays.ts';
import { encodeProfiles } from '../../detector/encode.ts';
import { fitProfile, scriptOfText } from '../../detector/fit.ts';
import { MIN_DOCUMENTS } from '../privacy.ts';
import type { Sample } from '../samples.ts';

/** Smaller than the profiles of the shipped models' languages, so that a doubtful text stays with those. */
const SETTINGS = { prior: WIDESPREAD / UNITS_PER_NAT, words: 1200, runs: 1300, minTexts: MIN_DOCUMENTS };
/** A language gets a profile in each script that this share of its rows uses, as Serbian may in two. */
const MIN_SCRIPT_SHARE = 0.25;

function profilesOf(language: string, samples: readonly Sample[]): Profile[] {
  const documents = [...groupBy(samples, ({ document }) => document).values()];
  const texts = documents.map((own) => own.map(({ fresh }) => fresh).join('\n')).filter((text) => /\p{L}/u.test(text));
  return [...groupBy(texts, scriptOfText)]
    .filter(([, written]) => written.length >= texts.length * MIN_SCRIPT_SHARE)
    .map(([script, written]) => fitProfile(language, script, [{ texts: written, share: 1 }], SETTINGS))
    .filter(({ clues }) => clues.length > 0);
}

/**
 * A bundle's DETECTOR_FILE: profiles of the samples' languages that the shipped detector lacks, with those of an
 * earlier bundle's file. It holds short hashes, and no words. Undefined if none is needed.
 */
export async function detectorFileFor(
  samples: readonly Sample[],
  inherited?: Uint8Array,
): Promise<Uint8Array | undefined> {
  const known = new Set([UNDETERMINED, ...(await Bundle.open(locate(DETECTOR))).manifest.languages]);
  const fresh = [...groupBy(samples, ({ lang }) => lang)]
    .filter(([tag]) => !known.has(languageOfTag(tag)))
    .flatMap(([tag, own]) => profilesOf(languageOfTag(tag), own));
  const all = [...fresh, ...(inherited ? await decodeProfiles(inherited) : [])];
  // Of two profiles of one language the fuller stays, so that adapting on a few rows forgets nothing.
  const kept = [...groupBy(all, ({ language, script }) => `${language} ${script}`).values()].map((rivals) =>
    rivals.reduce((fullest, each) => (each.clues.length > fullest.clues.length ? each : fullest)),
  );
  return kept.length > 0 ? encodeProfiles(kept) : undefined;
}
