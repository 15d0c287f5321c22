import { InputError } from '../../../shared/base/errors.ts';
import { FORMAT_VERSION } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../arrays.ts';
import { languagesIn } from '../../languages.ts';
import type { Job } from '../../pipeline/job.ts';
import { FEW_LABELS } from '../../pipeline/pack.ts';
import { MIN_DOCUMENTS } from '../../pipeline/privacy.ts';
import { labelsOf } from '../../pipeline/run/labels.ts';
import type { Start } from '../../pipeline/start.ts';
import type { Task } from '../../pipeline/task.ts';
import { Concepts } from '../../space/shipped-concepts.ts';
import { absorbStrays, checkBridges } from './bridges.ts';
import { ConceptRoles } from './carried-cues.ts';
import { ConceptBridge } from './concept-bridge.ts';
import { alphabetFor } from './dictionary.ts';
import { PhraseReader } from './reader.ts';
import { optionsFor, type SentimentOptions } from './settings.ts';
import { symbolsIn } from './symbols.ts';

/** Training holds a weight for each feature and label, so with many labels and languages each gets fewer features. */
const MAX_WEIGHTS = 2e7;

/** With many labels, or those of an earlier model, it has only the languages of that model and of the rows. */
const reachesAll = (job: Job): boolean => {
  const { labels, keeps } = labelsOf(job);
  return labels.length <= FEW_LABELS && !keeps;
};

let space: Promise<{ concepts: Concepts; roles: ConceptRoles }> | undefined;

function openSpace(): NonNullable<typeof space> {
  space ??= Concepts.open().then((concepts) => ({ concepts, roles: new ConceptRoles(concepts) }));
  return space;
}

/** Whether a language with no rows can keep the earlier model's files. */
const canCopy = ({ bundle: { manifest }, keepsLabels }: Start, labels: readonly string[]): boolean =>
  keepsLabels &&
  labels.length === manifest.labels.length &&
  manifest.format === FORMAT_VERSION &&
  manifest.method === 'default';

/**
 * Learns labels from what texts say. Each language has its own words and phrases, and through their concepts it shares
 * what it learns with all others.
 */
export const sentiment: Task<SentimentOptions> = {
  name: 'sentiment',
  method: 'default',
  skipsQuotes: true,
  admit(job) {
    const carried = reachesAll(job) ? languagesIn('space') : [];
    return checkBridges(absorbStrays(job, [...carried, ...(job.from?.manifest.languages ?? [])]), carried);
  },
  options: optionsFor,

  async extract({ job, labels, samples, start, options }) {
    const byLanguage = groupBy(samples, ({ lang }) => lang);
    const { concepts, roles } = await openSpace();
    const carried = reachesAll(job) ? concepts.bundle.manifest.languages : [];
    const isWanted = (language: string): boolean => job.languages?.includes(language) ?? true;
    const others = [...(start?.languages.keys() ?? [])].filter((language) => !byLanguage.has(language));
    const untouched = start && canCopy(start, labels) ? others : [];
    const rebuilt = others.filter((language) => !untouched.includes(language) && isWanted(language));
    const languages = [...new Set([...byLanguage.keys(), ...rebuilt, ...carried.filter(isWanted)])].sort();
    const budget = Math.min(options.budget, Math.floor(MAX_WEIGHTS / labels.length / (byLanguage.size || 1)));

    const symbols = symbolsIn(samples);
    const readers: PhraseReader[] = [];
    const step = job.progress.start('Choosing features', languages.length);
    for (const language of languages) {
      const meanings = await concepts.meaningsIn(language);
      const before = start?.languages.get(language);
      const alphabet = before?.scorer.alphabet ?? alphabetFor(language, meanings?.spellings);
      const bridge = new ConceptBridge(language, concepts, roles, meanings, alphabet.dictionary !== undefined);
      const basis = {
        language,
        options,
        bridge,
        symbols,
        alphabet,
        before,
        foldsVectors: labels.length <= FEW_LABELS,
      };
      readers.push(PhraseReader.learn(basis, byLanguage.get(language) ?? [], budget, start?.keepsLabels === true));
      step.advance();
    }
    step.done();
    if (!start && !readers.some(({ terms }) => terms.some(({ name, isInRows }) => name && isInRows))) {
      throw new InputError(
        `These rows are too few to learn from: no word stands in ${MIN_DOCUMENTS} of them, and duplicates count once. Add rows, or start --from a model.`,
      );
    }
    const known = new Set(start?.bundle.manifest.sources.map(({ name }) => name));
    const sources = concepts.bundle.manifest.sources.filter(({ name }) => !known.has(name));
    return {
      samples,
      readers,
      untouched,
      options: { budget },
      finish: () => ({ settings: options.settings, sources }),
    };
  },
};
