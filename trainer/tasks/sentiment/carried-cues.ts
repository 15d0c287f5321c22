// English cues reach a language that lists none of its own: its words take the roles of their concepts.
import { ASIDE, CIRCUMNEGATOR, CONTRAST, IDENTITY, NEGATOR, POSTNEGATOR } from '../../../shared/sentiment/roles.ts';
import { sum } from '../../arrays.ts';
import { languageOf } from '../../languages.ts';
import { addScaled, dot } from '../../maths/vectors.ts';
import type { Meanings, Mix } from '../../space/meanings.ts';
import type { Concepts } from '../../space/shipped-concepts.ts';
import { mutedPhrases } from './cues.ts';

const HUB = 'en';
/** Its other cues, such as "until", have translations with too many uses. */
const CONTRASTS = ['but', 'however', 'nevertheless', 'nonetheless', 'unfortunately', 'sadly'];
const ASIDES = ['although', 'despite'];
/** Only so many of the commonest words can be cues, and this much of a cue must be concepts with its role. */
const COMMON_WORDS = 600;
const CUE_SHARE = 0.5;
/** A concept that is this like a listed identity word is one too, as "Somali" is like "Nigerian". */
const LIKE_IDENTITY = 0.6;
/** Only a concept that is this near to the mean of those words is compared with each. */
const NEAR_CENTRE = 0.03;
const NEGATOR_STANDING = { before: NEGATOR, after: POSTNEGATOR, either: CIRCUMNEGATOR };

/** The concepts that have each role in English. */
export class ConceptRoles {
  private readonly members = new Map<number, Set<number>>();

  constructor({ names, vectors, width }: Concepts) {
    const { negators } = languageOf(HUB).cues;
    const among = (words: readonly string[]): number[] => {
      const listed = new Set(words);
      return [...names.keys()].filter((concept) => listed.has(names[concept].replace(/['’]/, '')));
    };
    const identities = among(mutedPhrases(HUB));
    const rare = identities.filter((concept) => concept > COMMON_WORDS);
    const centre = new Float32Array(width);
    for (const concept of rare) addScaled(centre, 0, 1 / rare.length, vectors, concept * width, width);
    const isLike = (concept: number): boolean =>
      concept > COMMON_WORDS &&
      dot(vectors, concept * width, centre, 0, width) > NEAR_CENTRE &&
      rare.some((other) => dot(vectors, concept * width, vectors, other * width, width) >= LIKE_IDENTITY);
    this.members
      .set(CIRCUMNEGATOR, new Set(among(negators)))
      .set(CONTRAST, new Set(among(CONTRASTS)))
      .set(ASIDE, new Set(among(ASIDES)))
      .set(IDENTITY, new Set([...identities, ...[...names.keys()].filter(isLike)]));
  }

  /** How much of a mix has a role. */
  shareOf(role: number, mix: Mix): number {
    const members = this.members.get(role) as Set<number>;
    let share = 0;
    for (const [concept, own] of mix) if (members.has(concept)) share += own;
    return share && share / sum(mix.values());
  }

  /** Concepts say nothing of word order, so the language's own file says which way its negators reach. */
  cuesIn(language: string, meanings: Meanings): [phrase: string, cue: number][] {
    const negator = NEGATOR_STANDING[languageOf(language).negatorsStand];
    return meanings.spellings.slice(0, COMMON_WORDS).flatMap((word): [string, number][] => {
      const mix = meanings.mixOf(word);
      const role = [CIRCUMNEGATOR, CONTRAST, ASIDE].find((each) => this.shareOf(each, mix) >= CUE_SHARE);
      return role === undefined ? [] : [[word, role === CIRCUMNEGATOR ? negator : role]];
    });
  }
}
