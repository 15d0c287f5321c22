import { BundleError } from '../base/errors.ts';
import type { Bundle } from '../bundle/bundle.ts';
import { DETECTOR_FILE } from '../bundle/manifest.ts';
import { spread } from '../text/hash.ts';
import { CAPITALISED, GLYPH, KIND, type Tokens } from '../text/tokens.ts';
import { MAX_CLUES_PER_TOKEN, readSpelling, wholeClue } from './clues.ts';
import { ProfileTable } from './profile-table.ts';
import { type Lanes, PROFILES_FILE, type Profile, type ProfilesPack, profilesIn, UNITS_PER_NAT } from './profiles.ts';
import { Sample, STRETCHES } from './sample.ts';
import { LATIN } from './scripts.ts';
import { UNDETERMINED } from './tags.ts';

const MAX_ROUNDS = 8;
/** A lead after which more reading changes nothing. */
const SURE = 15 * UNITS_PER_NAT;
/** What whole words alone must lead by, or a quoted title would outvote a language whose words are less known. */
const SURE_PER_WORD = 1.7 * UNITS_PER_NAT;
/** A text of at most FEW_WORDS is `und` if it leads a widespread language by less than TELLING / its words. */
const TELLING = 2.5 * UNITS_PER_NAT;
const FEW_WORDS = 3;
/** Until a text has shown more words than this, each counts once, so that repeating a short one tells no more. */
const DISTINCT_WORDS = 8;
/** The least prior of a language that a model is likely to support. */
export const WIDESPREAD = -1 * UNITS_PER_NAT;
/** A word that is common in one language, as "the" and "great" are, and a brand or "app" is not. */
const EVERYDAY = { score: 5 * UNITS_PER_NAT, lead: 1.5 * UNITS_PER_NAT };

/** A text could be in any language that is at most this far behind the likeliest. */
const DOUBT = 4 * UNITS_PER_NAT;
/** A language is weighed in if it is at most this far behind the likeliest of a model's, and only so many are. */
const RIVALS = { lag: 1.5 * UNITS_PER_NAT, most: 3 };

/** A language that a text could be in, and how likely that is, against 1 for the likeliest. */
export interface Likelihood {
  language: string;
  weight: number;
}

const fallback = (languages: readonly string[]): string => (languages.includes('en') ? 'en' : languages[0]);

const sample = new Sample();
const unread = new Int32Array(STRETCHES);
const clues = new Int32Array(STRETCHES * MAX_CLUES_PER_TOKEN);
/** The words read so far, by a hash. */
const seen = new Int32Array(1 << 12);
let stamp = 0;

/** Tells a text's language: first its script, then naive Bayes among the languages written in that script. */
export class Detector {
  private readonly tables = new Map<string, ProfileTable>();
  /** The number of words behind the last scores. */
  private words = 0;
  private last: ProfileTable | undefined;
  private isUndetermined = false;
  /** Whether the last text could be in another language than the one that was named. */
  isInDoubt = false;

  private constructor(
    private readonly profiles: readonly Profile[],
    private readonly latinLanes: Lanes | undefined,
  ) {}

  /** `bundles` may bring profiles of further languages, in their DETECTOR_FILE. */
  static async open(detector: Bundle, bundles: readonly Bundle[]): Promise<Detector> {
    if (detector.manifest.task !== 'language') throw new BundleError(`"${detector.name}" is not a language detector.`);
    const further = bundles
      .filter((bundle) => bundle.has(DETECTOR_FILE))
      .map((bundle) => bundle.readPack<ProfilesPack>(DETECTOR_FILE));
    const [own, ...others] = await Promise.all([detector.readPack<ProfilesPack>(PROFILES_FILE), ...further]);
    const added = others.flatMap(profilesIn);
    const { rowOf, rows } = own.arrays;
    const isStaged = rowOf && rows && !added.some(({ script }) => script === LATIN);
    return new Detector([...profilesIn(own), ...added], isStaged ? { rowOf, rows } : undefined);
  }

  /**
   * ISO 639-1, or `und` if nothing in the text tells.
   *
   * @example
   * detector.detect(scan('Tak for hjælpen')); // 'da'
   */
  detect(tokens: Tokens): string {
    const script = this.read(tokens);
    const table = this.table(script);
    const { best, lead } = table;
    this.last = table;
    this.isUndetermined =
      script === LATIN && this.words <= FEW_WORDS && table.leadOver(WIDESPREAD) * this.words < TELLING;
    this.isInDoubt = this.isUndetermined || (this.words > 0 && lead <= DOUBT);
    return this.isUndetermined ? UNDETERMINED : best < 0 ? script : table.profiles[best].language;
  }

  /** Which of these languages the last text could be in, likeliest first. An undetermined one is in at least one. */
  among(languages: readonly string[]): Likelihood[] {
    const table = this.last as ProfileTable;
    const { profiles, scores } = table;
    const best = table.bestOf(languages);
    if (best < 0) return this.isUndetermined ? [{ language: fallback(languages), weight: 1 }] : [];
    if (!this.isUndetermined && scores[table.best] - scores[best] > DOUBT) return [];
    // Text with no word in it would only be weighed by the priors.
    const lag = this.words > 0 ? RIVALS.lag : 0;
    const found: Likelihood[] = [];
    for (const [lane, { language }] of profiles.entries()) {
      if (scores[best] - scores[lane] > lag || !languages.includes(language)) continue;
      found.push({ language, weight: Math.exp((scores[lane] - scores[best]) / UNITS_PER_NAT) });
    }
    return found.sort((a, b) => b.weight - a.weight).slice(0, RIVALS.most);
  }

  /** The candidate that the text most resembles, however little. */
  closest(tokens: Tokens, candidates: readonly string[]): string {
    const table = this.table(this.read(tokens));
    const best = table.bestOf(candidates);
    return best >= 0 ? table.profiles[best].language : fallback(candidates);
  }

  private table(script: string): ProfileTable {
    let table = this.tables.get(script);
    if (!table) {
      const written = this.profiles.filter((profile) => profile.script === script);
      // Two bundles may bring the same language.
      const isFirst = ({ language }: Profile, at: number): boolean =>
        written.findIndex((other) => other.language === language) === at;
      table = new ProfileTable(written.filter(isFirst), script === LATIN ? this.latinLanes : undefined);
      this.tables.set(script, table);
    }
    return table;
  }

  /** Returns the text's script, and leaves the scores in that script's table. */
  private read(tokens: Tokens): string {
    sample.start(tokens);
    const script = this.mainScript(tokens);
    const table = this.table(script);
    table.reset();
    this.words = 0;
    stamp = (stamp + 1) | 0;
    if (table.profiles.length <= 1 || sample.count === 0) table.add(clues, 0);
    for (let round = 1; table.profiles.length > 1 && sample.count > 0; round++) {
      let fresh = 0;
      for (let i = 0; i < sample.count; i++) {
        const slot = spread(tokens.ids[sample.indices[i]], 12);
        if (sample.scripts[i] !== script || (seen[slot] === stamp && this.words + fresh <= DISTINCT_WORDS)) continue;
        seen[slot] = stamp;
        unread[fresh] = sample.indices[i];
        clues[fresh++] = wholeClue(tokens, sample.indices[i]);
      }
      this.words += fresh;
      table.add(clues, fresh);
      // Whole words settle most texts, at a fifth of the cost of their spelling.
      if (table.lead >= Math.max(SURE, this.words * SURE_PER_WORD)) break;
      let count = 0;
      for (let i = 0; i < fresh; i++) count = readSpelling(tokens, unread[i], clues, count);
      table.add(clues, count);
      if (tokens.count <= STRETCHES || round === MAX_ROUNDS || table.lead >= SURE) break;
      sample.next(tokens);
    }
    return script;
  }

  /** Brands are written in Latin letters everywhere, so among other scripts only everyday words count in full. */
  private mainScript(tokens: Tokens): string {
    const { count, scripts, indices } = sample;
    let same = 0;
    while (same < count && scripts[same] === scripts[0]) same++;
    if (same === count && count > 0 && (count > 3 || scripts[0] === LATIN)) return scripts[0];
    const shares = new Map([[LATIN, 0]]);
    let main = LATIN;
    for (let i = 0; i < count; i++) {
      const share = (shares.get(scripts[i]) ?? 0) + this.weigh(tokens, indices[i], scripts[i]);
      shares.set(scripts[i], share);
      if (share > (shares.get(main) as number)) main = scripts[i];
    }
    return main;
  }

  private weigh(tokens: Tokens, index: number, script: string): number {
    const { flags, starts, ends } = tokens;
    if ((flags[index] & KIND) === GLYPH || script === 'ko') return 1;
    // A lone letter is part of an emoticon or a formula.
    if (ends[index] - starts[index] === 1) return 0;
    if (script !== LATIN) return 1.2;
    const table = this.table(LATIN);
    table.reset();
    clues[0] = wholeClue(tokens, index);
    table.add(clues, 1);
    const isEveryday = table.scores[table.best] >= EVERYDAY.score && table.leadOver(WIDESPREAD) >= EVERYDAY.lead;
    if (flags[index] & CAPITALISED) return isEveryday && index === 0 ? 1.9 : 0.2;
    return isEveryday ? 1.9 : 0.6;
  }
}
