import { endingId, stemId } from '../../../../shared/genre/default-extractor.ts';
import { DIAERESIS, entryOf } from '../../../../shared/text/characters.ts';
import { addLetter } from '../../../../shared/text/hash.ts';
import { idOf } from '../../../../shared/text/spelling.ts';
import { da } from './da.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import { fi } from './fi.ts';
import { fr } from './fr.ts';
import { id } from './id.ts';
import { it } from './it.ts';
import { ja } from './ja.ts';
import { CLASS_NAMES, type WordClasses } from './names.ts';
import { pt } from './pt.ts';
import { sv } from './sv.ts';
import { tr } from './tr.ts';
import { zh } from './zh.ts';

/** Written Norwegian is close enough to Danish to share its lists. */
export const WORD_CLASSES: Record<string, WordClasses> = { da, de, en, es, fi, fr, id, it, ja, pt, sv, tr, zh, no: da };

const lettersId = (letters: string): number =>
  [...letters].reduce((id, letter) => addLetter(id, entryOf(letter.charCodeAt(0)) & (DIAERESIS - 1)), 0);

function entryId(entry: string): number {
  if (entry.endsWith('*')) return stemId(lettersId(entry.slice(0, -1)));
  return entry.startsWith('*') ? endingId(lettersId(entry.slice(1))) : idOf(entry.replace('_', ' '));
}

/** Each listed feature's id with its class, counted from 1. Empty for a language that has no lists. */
export function classMembers(language: string): [id: number, wordClass: number][] {
  if (!Object.hasOwn(WORD_CLASSES, language)) return [];
  return (Object.keys(CLASS_NAMES) as (keyof WordClasses)[]).flatMap((name, index) =>
    WORD_CLASSES[language][name].split(' ').map((entry): [number, number] => [entryId(entry), index + 1]),
  );
}
