import { seededRandom } from '../../trainer/maths/random.ts';
import { detached, firstBytes, type Texts } from './index.ts';

const EMOJI = [...'😀😂😍😊😢😭😡🙄🤔🥳👍👎👏🙏💔💩🔥🎉🍕🚚📦🌧🐱🏠'];
const PUNCTUATION = [...'!?.,;:-()"\'*/'];

/** A kind of text, in any amount. */
export interface Shape {
  name: string;
  lang: string;
  /** About that many bytes, as texts of `size` bytes each. */
  cut(bytes: number, size: number): string[];
}

function shape(name: string, lang: string, pieces: string[]): Shape {
  return {
    name,
    lang,
    cut(bytes, size) {
      const all = Buffer.from(firstBytes(pieces, bytes).join(''));
      // Streaming holds back a character that a cut divides, for the next text.
      const decoder = new TextDecoder();
      return Array.from({ length: Math.floor(bytes / size) }, (_, at) =>
        detached(decoder.decode(all.subarray(at * size, (at + 1) * size), { stream: true })),
      );
    },
  };
}

/** Ordinary text, and the kinds that make a scanner or a regular expression slow down. */
export function shapesOf(texts: Texts): Shape[] {
  const random = seededRandom(1);
  const pick = (items: string[]): string => items[Math.floor(random() * items.length)];
  const runs = (run: () => string): string[] =>
    Array.from({ length: 500 }, () => Array.from({ length: 50 }, run).join(''));
  const english = (change: (review: string) => string): string[] => texts.reviews('en').map(change);
  const chinese = texts.reviews('zh').map((review) => `${review}\n\n`);
  return [
    shape(
      'Reviews',
      'en',
      english((review) => `${review}\n\n`),
    ),
    shape('Chinese reviews', 'zh', chinese),
    shape(
      'No spaces',
      'en',
      english((review) => review.replace(/\P{L}+/gu, '')),
    ),
    shape(
      'One endless sentence',
      'en',
      english((review) => `${review.replace(/\P{L}+/gu, ' ')} `),
    ),
    shape(
      'Emoji (20,000 are 80 KB)',
      'en',
      runs(() => pick(EMOJI)),
    ),
    shape(
      'Runs of punctuation',
      'en',
      runs(() => pick(PUNCTUATION).repeat(1 + random() * 8)),
    ),
  ];
}
