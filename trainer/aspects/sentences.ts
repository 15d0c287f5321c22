import { ownIdsAt, type WordFeatures } from '../../shared/aspects/features.ts';
import { ASPECT_LABELS } from '../../shared/aspects/format.ts';
import { type Tongue, Words } from '../../shared/aspects/words.ts';
import { increase } from '../../shared/base/increase.ts';
import { scan } from '../../shared/text/scanner.ts';
import { KIND, PUNCT, Tokens } from '../../shared/text/tokens.ts';
import type { Targets } from './gradient.ts';

/** A text with what it has opinions about. A `term` is null where the text only implies it. */
export interface Annotated {
  text: string;
  lang: string;
  /** Shared by a text and its translations. */
  group?: string;
  aspects: { term: string | null; label: string }[];
}

export interface Sentence extends Targets {
  lang: string;
  /** The id of each word that is in a term, and 0 for marks and all others. */
  termIds: Int32Array;
  /** Word w's features run from `starts[w]` to `starts[w + 1]`. */
  starts: Uint16Array;
  rows: Uint16Array;
  values: Float32Array;
}

/** With the concepts, their rows are still numbered in 16 bits. */
const MOST_OWN = 12_000;
/** Where labels disagree, the place of a word decides. Such texts are few, and they are what aspects are for. */
const MIXED_WEIGHT = 3;
const IMPLIED_WEIGHT = 0.5;
/** A text with no term often has one that was not marked, so it says little about which words are terms. */
const TERMLESS_WEIGHT = 0.4;

const tokens = new Tokens();
const words = new Words();

/** Where a term stands. A corpus names terms without places, and "app" is not meant in "happy" if it also stands alone. */
export function placesOf(text: string, term: string): [start: number, end: number][] {
  const [whole, wanted] = [text, term.trim()].map((each) => each.replaceAll('İ', 'i').toLowerCase());
  const found: [number, number][] = [];
  for (let at = wanted ? whole.indexOf(wanted) : -1; at >= 0; at = whole.indexOf(wanted, at + wanted.length))
    found.push([at, at + wanted.length]);
  const alone = found.filter(([start, end]) => !/\p{Ll}/u.test(whole.charAt(start - 1) + whole.charAt(end)));
  return alone.length > 0 ? alone : found;
}

/** The languages, and the commonest words, endings and marks, which get rows of their own. */
export function ownIdsOf(texts: readonly Annotated[], tongues: ReadonlyMap<string, Tongue>): Int32Array {
  const counts = new Map<number, number>();
  for (const { text, lang } of texts) {
    const tongue = tongues.get(lang) as Tongue;
    words.eachSentence(scan(text, tokens, tongue.alphabet), tongue, () => {
      for (let word = 0; word < words.count; word++)
        for (const id of ownIdsAt(tokens, words, word, tongue)) increase(counts, id);
    });
  }
  const commonest = [...counts].sort((a, b) => b[1] - a[1] || a[0] - b[0]).slice(0, MOST_OWN);
  return Int32Array.from(commonest, ([id]) => id);
}

function targetsOf({ aspects }: Annotated, places: readonly [number, number][][]): Targets {
  const { count, firsts } = words;
  const [inTerm, labels, weights] = [new Uint8Array(count), new Uint8Array(count), new Float32Array(count)];
  const isMixed = aspects.some(({ label }) => label !== aspects[0].label);
  for (const [at, { label }] of aspects.entries()) {
    const index = (ASPECT_LABELS as readonly string[]).indexOf(label);
    if (!isMixed && at === 0) {
      labels.fill(index);
      weights.fill(IMPLIED_WEIGHT / count);
    }
    for (const [start, end] of places[at]) {
      const inside = [...inTerm.keys()].filter(
        (word) => tokens.starts[firsts[word]] < end && tokens.ends[firsts[word + 1] - 1] > start,
      );
      for (const word of inside) {
        inTerm[word] = 1;
        labels[word] = index;
        weights[word] = (isMixed ? MIXED_WEIGHT : 1) / inside.length;
      }
    }
  }
  const termWeight = places.some(({ length }) => length > 0) ? 1 : TERMLESS_WEIGHT;
  return { inTerm, termWeight, labels, weights };
}

/** A text as the network learns from it. */
export function sentencesOf(annotated: Annotated, tongue: Tongue, features: WordFeatures): Sentence[] {
  const { text, lang, aspects } = annotated;
  const places = aspects.map(({ term }) => placesOf(text, term ?? ''));
  const sentences: Sentence[] = [];
  words.eachSentence(scan(text, tokens, tongue.alphabet), tongue, () => {
    const starts = new Uint16Array(words.count + 1);
    const [rows, values]: number[][] = [[], []];
    for (let word = 0; word < words.count; word++) {
      features.each(tokens, words, word, tongue, (row, value) => {
        rows.push(row);
        values.push(value);
      });
      starts[word + 1] = rows.length;
    }
    const found = { starts, rows: Uint16Array.from(rows), values: Float32Array.from(values) };
    const targets = targetsOf(annotated, places);
    const termIds = Int32Array.from(targets.inTerm, (isIn, word) =>
      isIn && (words.shapes[word] & KIND) !== PUNCT ? words.ids[word] : 0,
    );
    sentences.push({ ...targets, ...found, termIds, lang });
  });
  return sentences;
}
