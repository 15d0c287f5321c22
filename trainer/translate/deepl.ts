import { InputError } from '../../shared/base/errors.ts';
import { isRefusal, postJson } from '../retry.ts';
import { MissingPair, type RemoteSettings, requireVariable, routeUrl, type TranslationEngine } from './engine.ts';

/** DeepL takes 50 texts and 128 KiB in a request. */
const BATCH = { texts: 50, bytes: 120_000 };
const QUOTA_SPENT = 456;
/** As targets, these need a variant. */
const VARIANTS: Record<string, string> = { en: 'EN-US', pt: 'PT-BR' };

const codeOf = (language: string): string => (language === 'no' ? 'NB' : language.toUpperCase());

/** https://developers.deepl.com/docs/translate/translating-large-volumes */
export function deepl(settings: RemoteSettings): TranslationEngine {
  const key = requireVariable(settings, 'DEEPL_AUTH_KEY');
  const server = key.endsWith(':fx') ? 'https://api-free.deepl.com' : 'https://api.deepl.com';
  const url = routeUrl(settings.url ?? server, 'v2/translate');
  const options = { ...settings.request, headers: { authorization: `DeepL-Auth-Key ${key}` } };
  return {
    batch: BATCH,
    longestText: BATCH.bytes,
    async translate(texts, from, to) {
      const body = { text: texts, source_lang: codeOf(from), target_lang: VARIANTS[to] ?? codeOf(to) };
      try {
        const reply = await postJson<{ translations?: { text?: string }[] } | null>(url, body, options);
        return reply?.translations?.map?.((translation) => translation?.text);
      } catch (error) {
        if (isRefusal(error, 400, /'(source|target)_lang' not supported/)) throw new MissingPair(error.message);
        throw isRefusal(error, QUOTA_SPENT) ? new InputError("The DeepL account's character quota is spent.") : error;
      }
    },
  };
}
