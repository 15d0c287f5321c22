import { InputError } from '../../shared/base/errors.ts';
import { sum } from '../arrays.ts';
import { isRefusal, postJson, RequestError, TOO_MANY_REQUESTS } from '../retry.ts';
import { sizeOf } from './batches.ts';
import { type Limits, MissingPair, type RemoteSettings, routeUrl, type TranslationEngine } from './engine.ts';

// The server tells its limits only in the words of its refusals.
const OVER_LIMIT = /request \((\d+)\) exceeds text limit \((\d+)\)/;
const RATE = /(\d+) per (?:\d+ )?(minute|hour|day)/;
const NO_PAIR = /is not supported|is not available as a target language/;
const WINDOW_SECONDS = 61;
/** A server that finds this too large has some other fault. */
const FEWEST_BYTES = 100;

const codeOf = (language: string): string => (language === 'no' ? 'nb' : language);

/**
 * The rate limit is a moving minute in which each text counts, and repeated refusals earn a ban, so the whole minute
 * is waited out. No wait helps a batch that is larger than the limit, and hours are too long.
 */
function secondsToWait(body: string, texts: number): number {
  const [, most = Infinity, period = 'minute'] = RATE.exec(body) ?? [];
  return period === 'minute' && texts <= Number(most) ? WINDOW_SECONDS : Infinity;
}

function limitsAfter(error: unknown, texts: readonly string[], { batch, longestText }: Limits): Limits | undefined {
  const fewer = (most: string): Limits => ({ batch: { ...batch, texts: Number(most) }, longestText });
  const smaller = (bytes: number): Limits => ({
    batch: { ...batch, bytes },
    longestText: Math.min(bytes, longestText ?? bytes),
  });
  if (!(error instanceof RequestError)) return undefined;
  if (error.status === 413) return smaller(Math.max(sum(texts.map(sizeOf)) >> 1, FEWEST_BYTES));
  const [, rate, period] = RATE.exec(error.body) ?? [];
  if (error.status === TOO_MANY_REQUESTS && period === 'minute') return fewer(rate);
  const [, size, limit] = OVER_LIMIT.exec(error.body) ?? [];
  if (!limit) return undefined;
  // The same words are for too many texts, for too many characters in one and, on older servers, in all together.
  if (Number(size) === texts.length) return fewer(limit);
  const bytes = Number(limit) + sizeOf('');
  return texts.some((text) => [...text].length === Number(size)) ? { batch, longestText: bytes } : smaller(bytes);
}

/** https://github.com/LibreTranslate/LibreTranslate. Most are self-hosted, so there is no default server. */
export function libreTranslate({ url: named, env, request }: RemoteSettings): TranslationEngine {
  const server = named ?? env.LIBRETRANSLATE_URL;
  if (!server) throw new InputError('Name the LibreTranslate server, as in --url http://localhost:5000.');
  const url = routeUrl(server, 'translate');
  const key = env.LIBRETRANSLATE_API_KEY?.trim() || undefined;
  const options = { ...request, headers: { 'accept-language': 'en' } };
  return {
    batch: { texts: 25, bytes: 10_000 },
    longestText: 2000,
    limitsAfter,
    async translate(texts, from, to) {
      const body = { q: texts, source: codeOf(from), target: codeOf(to), format: 'text', api_key: key };
      try {
        const reply = await postJson<{ translatedText?: string[] } | null>(url, body, {
          ...options,
          secondsToWait: (refusal) => secondsToWait(refusal, texts.length),
        });
        return reply?.translatedText;
      } catch (error) {
        throw isRefusal(error, 400, NO_PAIR) ? new MissingPair(error.message) : error;
      }
    },
  };
}
