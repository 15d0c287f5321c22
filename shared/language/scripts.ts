// A script goes by the code of its usual language.
export const LATIN = 'en';
/** Chinese characters and kana, which Japanese mixes. */
const HAN = 'zh';
/** ISO 639-2 for a language that has no code here. */
const UNCODED = 'mis';

const USUAL =
  'Latn en,Zyyy en,Hani zh,Hira zh,Kana zh,Bopo zh,Cyrl ru,Arab ar,Deva hi,Hang ko,Grek el,Hebr he,Thai th,Armn hy,' +
  'Beng bn,Ethi am,Geor ka,Gujr gu,Guru pa,Khmr km,Knda kn,Laoo lo,Mlym ml,Mong mn,Mymr my,Orya or,Sinh si,Taml ta,' +
  'Telu te,Thaa dv,Tibt bo,Cans iu';

const byLetter: string[] = [];

/**
 * The script of a letter, named by its usual language.
 *
 * @example
 * scriptOf('ა'.charCodeAt(0)); // 'ka'
 */
export function scriptOf(letter: number): string {
  if (letter < 0x2b0) return LATIN;
  if (letter >= 0x3040 && letter < 0xa000) return HAN;
  byLetter[letter] ??=
    USUAL.split(',')
      .find((entry) => new RegExp(`\\p{scx=${entry.slice(0, 4)}}`, 'u').test(String.fromCodePoint(letter)))
      ?.slice(5) ?? UNCODED;
  return byLetter[letter];
}
