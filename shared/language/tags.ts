import { InputError } from '../base/errors.ts';

export const UNDETERMINED = 'und';

const SAME_AS: Record<string, string> = { nb: 'no', nn: 'no', fil: 'tl', yue: 'zh' };
const MAX_REMEMBERED = 500;
const remembered = new Map<string, string>();

/**
 * The ISO 639-1 code of a BCP 47 tag.
 *
 * @example
 * languageOfTag('pt-BR'); // 'pt'
 */
export function languageOfTag(tag: string): string {
  let language = remembered.get(tag);
  if (language === undefined) {
    const primary = typeof tag === 'string' ? /^([a-z]{2,3})([-_][a-z0-9]{1,8})*$/i.exec(tag.trim())?.[1] : undefined;
    if (!primary) throw new InputError(`${JSON.stringify(tag)} is not a language tag such as "en" or "pt-BR".`);
    language = Intl.getCanonicalLocales(primary)[0].split('-')[0];
    language = SAME_AS[language] ?? language;
    if (remembered.size === MAX_REMEMBERED) remembered.clear();
    remembered.set(tag, language);
  }
  return language;
}
