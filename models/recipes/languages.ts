import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import type { Source } from '../../shared/bundle/manifest.ts';
import { PROFILES_FILE } from '../../shared/language/profiles.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { groupBy } from '../../trainer/arrays.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { encodeProfiles } from '../../trainer/detector/encode.ts';
import { fitProfile, type ProfileSettings, scriptOfText } from '../../trainer/detector/fit.ts';
import { terminalProgress } from '../../trainer/progress.ts';
import { REVIEWS, readSamples, withVariants } from './languages/samples.ts';

/** The download goes to the languages that the shipped models read, and then to their closest neighbours. */
const SETTINGS: [languages: string, ProfileSettings][] = [
  ['en', { prior: 0, words: 3000, runs: 1500 }],
  ['da de es fr it pt sv', { prior: -1, words: 3000, runs: 1500 }],
  ['zh', { prior: 0, words: 4000, runs: 0 }],
  ['ja', { prior: -1.5, words: 4000, runs: 0 }],
  ['ca nl', { prior: -4, words: 1200, runs: 1300 }],
  // Many short texts are these as much as Danish, Spanish or Portuguese, and a refusal is the worse mistake.
  ['gl no', { prior: -6, words: 1200, runs: 1300 }],
];
const OTHERS: ProfileSettings = { prior: -4, words: 300, runs: 800 };

const SOURCES: Source[] = [
  { name: 'ntrex', credit: 'Federmann et al. 2022', terms: 'CC BY-SA 4.0' },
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

export const run: Script = async (data) => {
  const byLanguage = groupBy(withVariants(await readSamples(data)), ({ language }) => language);
  const languages = [...byLanguage.keys()].sort();
  const step = terminalProgress.start('Counting clues', languages.length);
  const profiles = [...byLanguage].map(([language, samples]) => {
    const settings = SETTINGS.find(([list]) => list.includes(language))?.[1] ?? OTHERS;
    const profile = fitProfile(language, scriptOfText(samples[0].texts.join(' ')), samples, settings);
    step.advance();
    return profile;
  });
  step.done();
  await writeBundle(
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
    CARD,
  );
};
