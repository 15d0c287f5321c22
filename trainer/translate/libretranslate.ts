import { InputError } from '../../shared/base/errors.ts';
import { postJson, RequestError } from '../retry.ts';
import { type RemoteSettings, routeUrl, type TranslationEngine } from './engine.ts';

const codeOf = (language: string): string => (language === 'no' ? 'nb' : language);

/** https://github.com/LibreTranslate/LibreTranslate. Most are self-hosted, so there is no default server. */
export function libreTranslate({ url: named, env, request }: RemoteSettings): TranslationEngine {
  const server = named ?? env.LIBRETRANSLATE_URL;
  if (!server) throw new InputError('Name the LibreTranslate server, as in --url http://localhost:5000.');
  const url = routeUrl(server, 'translate');
  const key = env.LIBRETRANSLATE_API_KEY?.trim() || undefined;
  return {
    batch: { texts: 25, bytes: 10_000 },
    longestText: 2000,
    // Each server sets its own limits on a batch, and does not publish them.
    isTooLarge: (error) =>
      error instanceof RequestError && (error.status === 413 || (error.status === 400 && /exceeds/i.test(error.body))),
    async translate(texts, from, to) {
      const body = { q: texts, source: codeOf(from), target: codeOf(to), format: 'text', api_key: key };
      return (await postJson<{ translatedText?: string[] } | null>(url, body, request))?.translatedText;
    },
  };
}
