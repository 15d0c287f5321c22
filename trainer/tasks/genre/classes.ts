import { pairId } from '../../../shared/genre/default-extractor.ts';
import { endingId, stemId } from '../../../shared/genre/word-parts.ts';
import { type Alphabet, PLAIN } from '../../../shared/text/alphabet.ts';
import { DIAERESIS } from '../../../shared/text/characters.ts';
import { addLetter } from '../../../shared/text/hash.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import { argmax, sum } from '../../arrays.ts';
import { languageOf } from '../../languages.ts';
import type { Mix } from '../../space/meanings.ts';
import type { Concepts } from '../../space/shipped-concepts.ts';

/** The word classes, and what `explain` calls each. A bundle numbers them in this order. */
export const CLASS_NAMES = {
  i: 'first-person singular forms',
  we: 'first-person plural forms',
  you: 'second-person forms',
  he: 'third-person pronouns',
  not: 'negations',
  would: 'conditional forms',
  can: 'words of possibility',
  must: 'words of obligation',
  past: 'past-tense forms',
  is: 'present forms of "to be"',
  why: 'question words',
  but: 'words of contrast',
  because: 'words of reasoning',
  if: 'conditions',
  or: 'alternatives',
  very: 'intensifiers',
  maybe: 'hedges',
  today: 'words for recent time',
  next: 'words of sequence',
  noun: 'abstract nouns',
  said: 'verbs of reported speech',
  weekday: 'days of the week',
  month: 'months',
  official: 'words for public figures',
  crime: 'words of crime and accident',
  sport: 'words of sport',
  economy: 'words of finance',
  address: 'forms of address',
  debate: 'words of debate',
  policy: 'words of policy',
  thanks: 'thanks and greetings',
  think: 'verbs of opinion',
  section: 'references to sections',
  statute: 'names of legal acts',
  pursuant: 'legal formulas',
  party: 'words of contract and procedure',
  story: 'storytelling verbs',
  scene: 'words of scene and body',
  family: 'words for family and friends',
  diary: 'words of daily life',
  praise: 'words of praise',
  review: 'words of reviewing',
  food: 'ingredients',
  cook: 'cooking steps and measures',
  howTo: 'words of instruction',
  buy: 'words of shopping',
  offer: 'words of promotion',
  product: 'product details',
  forum: 'words of forums',
  chat: 'informal words',
  research: 'words of research',
  define: 'words of explanation',
  history: 'words of history and biography',
  faith: 'words of religion',
  verse: 'words of song and verse',
  interview: 'words of interviews',
  menu: 'words of site navigation',
  notice: 'words of cookie and error notices',
  spam: 'words of spam',
  travel: 'words of travel',
} as const;

const lettersId = (letters: string): number =>
  [...letters].reduce((id, letter) => addLetter(id, PLAIN.entryOf(letter.charCodeAt(0)) & (DIAERESIS - 1)), 0);

function entryId(entry: string, alphabet: Alphabet): number {
  if (entry.endsWith('*')) return stemId(lettersId(entry.slice(0, -1)));
  if (entry.startsWith('*')) return endingId(lettersId(entry.slice(1)));
  const [first, second] = entry.split('_').map((word) => idOf(word, alphabet));
  return second === undefined ? first : pairId(first, second, false);
}

/** Each entry of a language's lists, with its class counted from 1. */
function entriesOf(language: string): [entry: string, wordClass: number][] {
  const { classes = {} } = languageOf(language);
  return Object.keys(CLASS_NAMES).flatMap((name, index) =>
    (classes[name] ?? []).map((entry): [string, number] => [entry, index + 1]),
  );
}

/** The class of each feature that a language lists itself, by id. */
export const listedMembers = (language: string, alphabet: Alphabet): Map<number, number> =>
  new Map(entriesOf(language).map(([entry, wordClass]) => [entryId(entry, alphabet), wordClass]));

/** A word belongs to a class that has this share of its concepts. */
const LEAST_SHARE = 0.2;

/** Concepts are English words, so the English lists give every language of the space its classes. */
export class ConceptClasses {
  private readonly ofConcept: Uint8Array;
  private readonly shares = new Float32Array(Object.keys(CLASS_NAMES).length + 1);

  constructor({ names }: Concepts) {
    const entries = new Map(entriesOf('en'));
    this.ofConcept = Uint8Array.from(names, (name) => {
      const ending = name.length > 4 ? `*${name.slice(-3)}` : '';
      const spellings = [name, ...[6, 5, 4].map((letters) => `${name.slice(0, letters)}*`), ending];
      return spellings.map((entry) => entries.get(entry)).find(Boolean) ?? 0;
    });
  }

  /** 0 for none. */
  of(mix: Mix): number {
    const shares = this.shares.fill(0);
    for (const [concept, share] of mix) shares[this.ofConcept[concept]] += share;
    shares[0] = LEAST_SHARE * sum(mix.values());
    return argmax(shares);
  }
}
