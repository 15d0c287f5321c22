import { crc32 } from '@foxglove/crc';
import { Problem } from './service/problem.ts';
import type { Environment, Settings } from './service/settings.ts';

const LOCKED =
  'This service is locked until its owner chooses who may use it: run `npx wrangler secret put API_KEYS` to ' +
  'require a key, or set PUBLIC = "true" under [vars] in wrangler.toml to let anyone in.';

/** Its time depends on the length of `offered` alone. Web Crypto's digests would cost more than classifying. */
function isSame(offered: string, key: string): boolean {
  let difference = offered.length ^ key.length;
  for (let at = 0; at < offered.length; at++) difference |= offered.charCodeAt(at) ^ key.charCodeAt(at % key.length);
  return difference === 0;
}

/** The caller's key, if it is one of ours. Every key is compared, whichever matches. */
export function validKey(request: Request, { apiKeys }: Settings): string | undefined {
  const offered = apiKeys.length > 0 && /^Bearer +(.+)$/i.exec(request.headers.get('authorization') ?? '')?.[1];
  return offered ? apiKeys.filter((key) => isSame(offered, key))[0] : undefined;
}

/** Counts the request against its key, or else its address, which Cloudflare sets and a caller cannot. */
export async function checkRate(
  request: Request,
  key: string | undefined,
  limiter: NonNullable<Environment['RATE_LIMITER']>,
  { rateLimitPeriod }: Settings,
): Promise<void> {
  const caller = key
    ? `key ${crc32(new TextEncoder().encode(key))}`
    : `address ${request.headers.get('cf-connecting-ip')}`;
  if ((await limiter.limit({ key: caller })).success) return;
  throw new Problem(429, `Too many requests. Wait ${rateLimitPeriod} seconds, or send more texts in each.`, {
    'retry-after': String(rateLimitPeriod),
  });
}

/** Only the owner's settings open the service. Nothing in a request, its host included, does. */
export function checkAccess(request: Request, key: string | undefined, settings: Settings): void {
  if (key) return;
  if (settings.apiKeys.length > 0) {
    const cause = request.headers.has('authorization') ? 'That key is not valid' : 'This service needs a key';
    throw new Problem(401, `${cause}. Send one as "Authorization: Bearer KEY".`, { 'www-authenticate': 'Bearer' });
  }
  if (!settings.public) throw new Problem(403, LOCKED);
}
