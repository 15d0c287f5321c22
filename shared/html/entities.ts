import { characterEntitiesHtml4 } from 'character-entities-html4';
import { characterReferenceInvalid } from 'character-reference-invalid';

// HTML5's full table of names weighs 11 KB gzipped. Pages use HTML 4's, and of the rest only those that encoders
// write for ASCII, for a few symbols and for accented letters.
const NAMES = new Map(Object.entries(characterEntitiesHtml4));
const MORE =
  'apos\' AMP& LT< GT> QUOT" excl! num# dollar$ percnt% lpar( rpar) ast* plus+ comma, period. sol/ colon: semi; ' +
  'equals= quest? commat@ lsqb[ lbrack[ bsol\\ rsqb] rbrack] lowbar_ grave` lcub{ lbrace{ vert| verbar| rcub} ' +
  'rbrace} Tab\t NewLine\n rsquor’ rdquor” hyphen‐ dash‐ half½ star☆ starf★ check✓ cross✗ lstrokł LstrokŁ ' +
  'imathı lang⟨ rang⟩';
for (const entry of MORE.split(' ')) NAMES.set(entry.slice(0, -1), entry.slice(-1));
const ACCENTS = new Map(
  Object.entries({
    acute: 1,
    circ: 2,
    tilde: 3,
    macr: 4,
    breve: 6,
    ring: 10,
    dblac: 11,
    caron: 12,
    cedil: 39,
    ogon: 40,
  }),
);

/** Matches a character reference, or what may begin with one. */
export const REFERENCE = '&(?:#\\d+|#[xX][\\da-fA-F]+|[a-zA-Z][a-zA-Z\\d]{1,9});?';

function named(name: string): string | undefined {
  const accent = ACCENTS.get(name.slice(1));
  const letter = accent && (name[0] + String.fromCharCode(0x300 + accent)).normalize();
  return NAMES.get(name) ?? (letter && letter.length === 1 ? letter : undefined);
}

/**
 * What a match of REFERENCE stands for, and how many of its characters do so.
 *
 * @example
 * decodeReference('&copy2020'); // ['©', 5]
 */
export function decodeReference(reference: string): [text: string, length: number] | undefined {
  if (reference[1] === '#') {
    const code = Number(`0${reference.slice(2).replace(';', '')}`);
    const isValid = code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
    return [characterReferenceInvalid[code] ?? String.fromCodePoint(isValid ? code : 0xfffd), reference.length];
  }
  const whole = reference.endsWith(';') && named(reference.slice(1, -1));
  if (whole) return [whole, reference.length];
  // Latin-1's names are older than the rule that asks for a semicolon.
  for (let length = Math.min(reference.length, 7); length > 2; length--) {
    const name = reference.slice(1, length);
    const character = Object.hasOwn(characterEntitiesHtml4, name) && characterEntitiesHtml4[name];
    if (character && character < '\u0100') return [character, length];
  }
  return undefined;
}
