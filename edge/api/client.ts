// `crosstone/client`. It imports only types from the schemas, so it costs a page under 1 kB.
import type { ShippedResult } from '../../shared/shipped.ts';
import type { ClassifyReply, EmbedReply, HealthReply, ModelsReply, ProblemReply } from './replies.ts';
import type { ClassifyRequest, EmbedRequest } from './requests.ts';

export type * from '../../shared/base/result.ts';
export type { Label, ShippedResult } from '../../shared/shipped.ts';
export * from './limits.ts';
export type { ClassifyReply, ClassifyRequest, EmbedReply, EmbedRequest, HealthReply, ModelsReply };

export interface ClientOptions {
  /** One of the Worker's `API_KEYS`. */
  key?: string;
  /** In place of the global `fetch`: a service binding's, or one that retries. */
  fetch?: (url: string, init: RequestInit) => Response | Promise<Response>;
}

export interface CallOptions {
  signal?: AbortSignal;
}

export interface Client {
  /** A shipped model's name has that model's labels. If the service has another under it, call `classify<string>`. */
  classify<const Name extends string = string>(
    request: ClassifyRequest & { models?: Name[] },
    options?: CallOptions,
  ): Promise<Omit<ClassifyReply, 'results'> & { results: ShippedResult<Name>[] }>;
  embed(request: EmbedRequest, options?: CallOptions): Promise<EmbedReply>;
  models(options?: CallOptions): Promise<ModelsReply>;
  health(options?: CallOptions): Promise<HealthReply>;
}

/** A refusal or a failure. Its message is the service's own explanation. */
export class ApiError extends Error {
  override name = 'ApiError';

  constructor(
    message: string,
    readonly status: number,
    /** Seconds to wait, on a 429. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

/**
 * A typed client for the service at `url`, which may include the path that it is mounted on. It does not retry.
 *
 * @example
 * const client = createClient('https://crosstone.example.com', { key });
 * const { results } = await client.classify({ texts: ['Sehr gut!'], models: ['sentiment'] });
 * results[0].sentiment.label; // 'positive'
 */
export function createClient(url: string | URL, { key, fetch: send = fetch }: ClientOptions = {}): Client {
  const base = String(url).replace(/\/$/, '');

  async function call<Reply>(path: string, options?: CallOptions, request?: object): Promise<Reply> {
    const response = await send(base + path, {
      method: request ? 'POST' : 'GET',
      headers: {
        ...(request && { 'content-type': 'application/json' }),
        ...(key && { authorization: `Bearer ${key}` }),
      },
      body: request && JSON.stringify(request),
      signal: options?.signal,
    });
    const { ok, status, headers } = response;
    const body = await response.text();
    const type = headers.get('content-type') ?? '';
    if (ok && type.startsWith('application/json')) return JSON.parse(body);
    const message = type.startsWith('application/problem+json')
      ? (JSON.parse(body) as ProblemReply).detail
      : `${base}${path} answered ${status}, and not as a crosstone service does.`;
    throw new ApiError(message, status, Number(headers.get('retry-after')) || undefined);
  }

  return {
    classify: (request, options) => call('/v1/classify', options, request),
    embed: (request, options) => call('/v1/embed', options, request),
    models: (options) => call('/v1/models', options),
    health: (options) => call('/healthz', options),
  };
}
