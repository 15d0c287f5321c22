import { languageOfTag, UNDETERMINED } from '../language/tags.ts';
import { plainName } from './column-names.ts';

const UNKNOWN = /^(|-+|\?+|n\/?a|nan|nil|null|none|unknown|undefined|other|auto)$/i;
const TAG = /^[a-z]{2,3}([-_][a-z0-9]{1,8})*$/i;

let byName: Map<string, string> | undefined;

/** Each two-letter language by its English name and by its own. */
function languagesByName(): Map<string, string> {
  const letters = [...'abcdefghijklmnopqrstuvwxyz'];
  const codes = letters.flatMap((first) => letters.map((second) => first + second));
  const namesIn = (locale: string): Intl.DisplayNames => new Intl.DisplayNames(locale, { type: 'language' });
  const english = namesIn('en');
  return new Map(
    Intl.DisplayNames.supportedLocalesOf(codes).flatMap((code) =>
      [english, namesIn(code)].map((names): [string, string] => [
        plainName(names.of(code) ?? code),
        languageOfTag(code),
      ]),
    ),
  );
}

/** The language in a cell such as "de", "pt_BR", "German" or "Deutsch"; `und` if it is blank; else undefined. */
export function languageIn(cell: string): string | undefined {
  const value = cell.trim();
  if (UNKNOWN.test(value)) return UNDETERMINED;
  if (TAG.test(value)) return languageOfTag(value);
  byName ??= languagesByName();
  return byName.get(plainName(value.split('(')[0]));
}
