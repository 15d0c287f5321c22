import ky, { HTTPError } from 'ky';
import { InputError } from '../shared/base/errors.ts';

/** A server refused a request, or kept failing. `status` is undefined if it never answered. */
export class RequestError extends InputError {
  override name = 'RequestError';

  constructor(
    message: string,
    readonly status?: number,
    readonly body = '',
  ) {
    super(message);
  }
}

/** Whether a server refused with this status, and in these words. */
export const isRefusal = (error: unknown, status: number, words = /^/): error is RequestError =>
  error instanceof RequestError && error.status === status && words.test(error.body);

export interface RequestOptions {
  headers?: Record<string, string>;
  signal?: AbortSignal;
  retries?: number;
  /** The wait before the first retry. Each further one doubles it. */
  firstDelayMs?: number;
  /** For one attempt, its reply's body included. */
  timeoutMs?: number;
  /** Told the cause of each failure that is about to be retried. */
  onRetry?: (cause: string) => void;
  /**
   * For a service whose 429 sends no `Retry-After`, or may last for hours: the seconds that the reply's body calls for.
   * After `Infinity` it is not tried again.
   */
  secondsToWait?: (body: string) => number | undefined;
}

export const TOO_MANY_REQUESTS = 429;
const PASSING_FAULTS = [408, TOO_MANY_REQUESTS, ...Array.from({ length: 100 }, (_, code) => 500 + code)];
/** Rate limits run by the minute. With waits this much longer, the default retries outlast one whatever the jitter. */
const RATE_LIMIT_FACTOR = 4;
const MAX_DELAY_MS = 30_000;
const MAX_RETRY_AFTER_MS = 300_000;
const MAX_QUOTED = 300;

/** Reads the body within the attempt, so that a reply that breaks off or stalls is retried too. */
async function fetchWhole(...request: Parameters<typeof fetch>): Promise<Response> {
  const response = await fetch(...request);
  return new Response(response.body && (await response.arrayBuffer()), response);
}

function causeOf(error: Error): string {
  if (error instanceof HTTPError) return `answered ${error.response.status}`;
  if (error.name === 'TimeoutError') return 'did not answer in time';
  const { code, message } = (error.cause ?? error) as NodeJS.ErrnoException;
  return `could not be reached (${code ?? message})`;
}

/**
 * Posts JSON and returns the reply's. Network faults, timeouts, 408, 429 and 5xx are retried with jittered exponential
 * backoff, or after the time that `Retry-After` names. A redirect is not followed, so text goes only where it was sent.
 *
 * @example
 * const { results } = await postJson<{ results: Result[] }>(url, { texts }, { headers: { authorization } });
 */
export async function postJson<Reply>(url: string | URL, json: unknown, options: RequestOptions = {}): Promise<Reply> {
  const {
    headers = {},
    signal,
    retries = 8,
    firstDelayMs = 250,
    timeoutMs = 120_000,
    onRetry,
    secondsToWait,
  } = options;
  const { host, username, password } = new URL(url);
  // The runtime's own messages for these would quote the secret.
  if (username || password) throw new RequestError(`The URL of ${host} must not hold a user name or password.`);
  if (Object.values(headers).some((value) => /[^ -~]/.test(value.trim()))) {
    throw new RequestError(`The key for ${host} holds a line break or a character outside ASCII. Copy it again.`);
  }
  let isRateLimited = false;
  let wait: number | undefined;
  const attempt: typeof fetch = async (...request) => {
    const response = await fetchWhole(...request);
    isRateLimited = response.status === TOO_MANY_REQUESTS;
    wait = isRateLimited ? secondsToWait?.(await response.clone().text()) : undefined;
    if (wait && !response.headers.has('retry-after')) response.headers.set('retry-after', String(wait));
    return response;
  };
  try {
    const response = await ky.post(url, {
      ...{ json, headers, signal, timeout: timeoutMs, redirect: 'manual', fetch: attempt },
      retry: {
        limit: retries,
        methods: ['post'],
        statusCodes: PASSING_FAULTS,
        afterStatusCodes: PASSING_FAULTS,
        maxRetryAfter: MAX_RETRY_AFTER_MS,
        retryOnTimeout: true,
        shouldRetry: () => (wait === Infinity ? false : undefined),
        delay: (retry) => firstDelayMs * 2 ** (retry - 1) * (isRateLimited ? RATE_LIMIT_FACTOR : 1),
        jitter: (delay) => delay * (0.5 + Math.random() / 2),
        backoffLimit: MAX_DELAY_MS,
      },
      hooks: { beforeRetry: [({ error }) => onRetry?.(`${host} ${causeOf(error)}`)] },
    });
    return JSON.parse(await response.text());
  } catch (error) {
    signal?.throwIfAborted();
    if (error instanceof SyntaxError) throw new RequestError(`${host} did not answer with JSON. Check the URL.`);
    if (!(error instanceof HTTPError)) throw new RequestError(`${host} ${causeOf(error as Error)}.`);
    const { status, headers: reply } = error.response;
    const body = await error.response.text();
    const detail = reply.has('location') ? `it has moved to ${reply.get('location')}` : body;
    const quoted = detail
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim()
      .slice(0, MAX_QUOTED);
    throw new RequestError(`${host} ${causeOf(error)}${quoted ? `: ${quoted}` : '.'}`, status, body);
  }
}
