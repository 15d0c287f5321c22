import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import type { Source } from '../../shared/bundle/manifest.ts';
import { PROFILES_FILE } from '../../shared/language/profiles.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { groupBy } from '../../trainer/arrays.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { encodeProfiles } from '../../trainer/detector/encode.ts';
import { fitProfile, scriptOfText } from '../../trainer/detector/fit.ts';
import { languageOf } from '../../trainer/languages.ts';
import { terminalProgress } from '../../trainer/progress.ts';
import { REVIEWS, readSamples, withVariants } from './languages/samples.ts';
import { SOURCES as SENTENCES } from './space/sentences.ts';
import { SUBTITLES } from './space/words.ts';

const SOURCES: Source[] = [
  ...SENTENCES,
  SUBTITLES,
  { name: 'core', credit: 'Henriksson et al. 2024', terms: 'None stated' },
  { name: 'ginco', credit: 'Kuzman, Rupnik and Ljubešić 2022', terms: 'CC BY-SA (third-party listing)' },
  { name: 'comparable (Italian)', credit: 'WMT, Europarl, Normattiva', terms: 'None stated, or not checked' },
  ...REVIEWS.map(({ name, credit, terms }) => ({ name, credit, terms })),
  { name: 'everyday words', credit: 'Model-written for crosstone', terms: 'MIT' },
];

const CARD = `
## Accuracy

See [docs/detection.md](../../docs/detection.md). Rebuild with \`npm run rebuild -- languages --data DIR\`.
`;

/** Serbian is written in two. */
const scriptsOf = (texts: readonly string[]): string[] =>
  [...groupBy(texts, scriptOfText)].flatMap(([script, { length }]) => (length >= texts.length / 5 ? script : []));

export const run: Script = async (data) => {
  const byLanguage = groupBy(withVariants(readSamples(data)), ({ language }) => language);
  const languages = [...byLanguage.keys()].sort();
  const step = terminalProgress.start('Counting clues', languages.length);
  const profiles = [...byLanguage].flatMap(([language, samples]) => {
    step.advance();
    return scriptsOf(samples[0].texts).map((script) =>
      fitProfile(language, script, samples, languageOf(language).detector),
    );
  });
  step.done();
  writeBundle(
    join(PACKAGE_ROOT, 'models', DETECTOR),
    {
      description: {
        task: 'language',
        method: 'default',
        labels: languages,
        languages,
        features: {},
        metrics: [],
        sources: SOURCES,
      },
      files: new Map([[PROFILES_FILE, encodeProfiles(profiles)]]),
    },
    { card: CARD },
  );
};
