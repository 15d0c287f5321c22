import { postJson } from '../retry.ts';
import { type RemoteSettings, requireVariable, routeUrl, type TranslationEngine } from './engine.ts';

const MODEL = '@cf/meta/m2m100-1.2b';

/** Cloudflare's REST API for Workers AI, which takes one text in a request. */
export function workersAi(settings: RemoteSettings): TranslationEngine {
  const account = encodeURIComponent(requireVariable(settings, 'CLOUDFLARE_ACCOUNT_ID'));
  const headers = { authorization: `Bearer ${requireVariable(settings, 'CLOUDFLARE_API_TOKEN')}` };
  const url = routeUrl(settings.url ?? 'https://api.cloudflare.com', `client/v4/accounts/${account}/ai/run/${MODEL}`);
  return {
    batch: { texts: 1, bytes: Infinity },
    // M2M-100 learnt from single sentences, and leaves out parts of a long text.
    longestText: 400,
    concurrency: 4,
    async translate([text], from, to) {
      const body = { text, source_lang: from, target_lang: to };
      const options = { ...settings.request, headers };
      const reply = await postJson<{ result?: { translated_text?: string } } | null>(url, body, options);
      return [reply?.result?.translated_text];
    },
  };
}
