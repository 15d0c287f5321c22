import { InputError } from '../../shared/base/errors.ts';
import { isRefusal, postJson, TOO_MANY_REQUESTS } from '../retry.ts';
import { MissingPair, type RemoteSettings, requireVariable, routeUrl, type TranslationEngine } from './engine.ts';

const MODEL = '@cf/meta/m2m100-1.2b';
/** From the model's card. The service documents no error for any other. */
const LANGUAGES =
  `af am ar ast az ba be bg bn br bs ca ceb cs cy da de el en es et fa ff fi fr fy ga gd gl gu ha he hi hr
  ht hu hy id ig ilo is it ja jv ka kk km kn ko lb lg ln lo lt lv mg mk ml mn mr ms my ne nl no ns oc or pa pl ps pt ro
  ru sd si sk sl so sq sr ss su sv sw ta th tl tn tr uk ur uz vi wo xh yi yo zh zu`.split(/\s+/);
/** The documented code is 3036, but the same words also come with 4006. Any other 429 passes. */
const QUOTA_SPENT = /"code":\s*3036\b|daily free allocation/;

/** Cloudflare's REST API for Workers AI, which takes one text in a request. */
export function workersAi(settings: RemoteSettings): TranslationEngine {
  const account = encodeURIComponent(requireVariable(settings, 'CLOUDFLARE_ACCOUNT_ID'));
  const headers = { authorization: `Bearer ${requireVariable(settings, 'CLOUDFLARE_API_TOKEN')}` };
  const url = routeUrl(settings.url ?? 'https://api.cloudflare.com', `client/v4/accounts/${account}/ai/run/${MODEL}`);
  const secondsToWait = (body: string): number | undefined => (QUOTA_SPENT.test(body) ? Infinity : undefined);
  const options = { ...settings.request, headers, secondsToWait };
  return {
    batch: { texts: 1, bytes: Infinity },
    // M2M-100 learnt from single sentences, and leaves out parts of a long text.
    longestText: 400,
    concurrency: 4,
    check(...pair) {
      const missing = pair.find((language) => !LANGUAGES.includes(language));
      if (missing) throw new MissingPair(`Workers AI's model, M2M-100, does not know ${missing}.`);
    },
    async translate([text], from, to) {
      const body = { text, source_lang: from, target_lang: to };
      try {
        const reply = await postJson<{ result?: { translated_text?: string } } | null>(url, body, options);
        return [reply?.result?.translated_text];
      } catch (error) {
        if (!isRefusal(error, TOO_MANY_REQUESTS, QUOTA_SPENT)) throw error;
        throw new InputError("The account's daily allowance for Workers AI is spent. It is renewed at 00:00 UTC.");
      }
    },
  };
}
