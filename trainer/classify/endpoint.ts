import { isDeepStrictEqual } from 'node:util';
import {
  type ClassifyReply,
  type ClassifyRequest,
  createClient,
  MAX_BODY_BYTES,
  MAX_TEXTS,
} from '../../edge/api/client.ts';
import { InputError } from '../../shared/base/errors.ts';
import type { ClassifyOptions, Result } from '../../shared/base/result.ts';
import { inMebibytes } from '../../shared/files/limits.ts';
import { postJson, RequestError, type RequestOptions } from '../retry.ts';
import { sizeOf, toBatches } from '../translate/batches.ts';
import { SavedReplies } from './saved-replies.ts';

/** The rest of a body is left for the options. */
const LIMIT = { texts: MAX_TEXTS, bytes: MAX_BODY_BYTES - 4096 };
const TOO_LARGE = 413;
const THIS_MACHINE = /^(localhost|127(\.\d+){3}|\[::1\])$/;

export interface EndpointOptions extends Pick<RequestOptions, 'onRetry' | 'signal'> {
  key?: string;
  /** By default, the service's own choice. */
  models?: string[];
  /** Where replies are saved. */
  folder?: string;
}

function classifyUrl(endpoint: string, key: string | undefined): URL {
  const url = URL.canParse(endpoint) ? new URL(endpoint) : undefined;
  if (!url || !/^https?:$/.test(url.protocol))
    throw new InputError('--endpoint takes a URL that starts with https:// or http://.');
  if (key && url.protocol === 'http:' && !THIS_MACHINE.test(url.hostname)) {
    throw new InputError(`CROSSTONE_API_KEY would travel unencrypted to ${url.host}. Use https://.`);
  }
  url.pathname = url.pathname.replace(/(\/v1\/classify)?\/*$/, '/v1/classify');
  return url;
}

function detailOf({ body, message }: RequestError): string {
  try {
    return JSON.parse(body).detail.replace(/\p{Cc}+/gu, ' ');
  } catch {
    return message;
  }
}

async function post(
  url: URL,
  request: ClassifyRequest & { texts: string[] },
  options: EndpointOptions,
): Promise<ClassifyReply> {
  const { key, signal, onRetry } = options;
  const headers = key ? { authorization: `Bearer ${key}` } : undefined;
  const reply = await postJson<ClassifyReply | null>(url, request, { headers, signal, onRetry }).catch((error) => {
    if (!(error instanceof RequestError) || detailOf(error) === error.message) throw error;
    const remedy = error.status === 401 ? ' Put the key in CROSSTONE_API_KEY.' : '';
    throw new RequestError(
      `${url.host} answered ${error.status}: ${detailOf(error)}${remedy}`,
      error.status,
      error.body,
    );
  });
  const names = Object.keys(reply?.models ?? {});
  const results = Array.isArray(reply?.results) ? reply.results : [];
  const isWhole =
    results.length === request.texts.length && results.every((result) => names.every((name) => result?.[name]));
  if (!reply || names.length === 0 || !isWhole)
    throw new InputError(`${url.host} did not answer as a crosstone service does.`);
  return reply;
}

/** A deployed Worker. */
export class Endpoint {
  private readonly saved?: SavedReplies;
  /** Some replies came from other versions of the models, as during a gradual rollout. */
  hasChanged = false;

  private constructor(
    private readonly url: URL,
    readonly versions: Record<string, string>,
    private readonly options: EndpointOptions,
  ) {
    if (options.folder) this.saved = new SavedReplies(options.folder, [url.href, versions]);
  }

  /** Asks about an empty text, which checks the URL, the key and the models before any row is sent. */
  static async open(endpoint: string, options: EndpointOptions): Promise<Endpoint> {
    const url = classifyUrl(endpoint, options.key);
    const { models } = await post(url, { texts: [''], models: options.models }, options);
    return new Endpoint(url, models, options);
  }

  /** Each model's labels, by its name. */
  async labels(): Promise<Map<string, string[]>> {
    const { key, signal } = this.options;
    const client = createClient(new URL('..', this.url), {
      key,
      fetch: (url, init) => fetch(url, { ...init, redirect: 'error' }),
    });
    const { models } = await client.models({ signal }).catch((cause: Error) => {
      throw new InputError(`${this.url.host} did not list its models' labels, which --keep needs: ${cause.message}`, {
        cause,
      });
    });
    return new Map(models.map(({ name, labels }) => [name, labels]));
  }

  /** Classifies any number of texts, in as many requests as the limits call for. */
  async classify(texts: string[], options: ClassifyOptions): Promise<(Result | string)[]> {
    const outcomes: (Result | string)[] = [];
    for (const batch of toBatches(texts, LIMIT)) outcomes.push(...(await this.send(batch, options)));
    return outcomes;
  }

  /** A reply with evidence can be too large where its request was not, so a refused batch is halved. */
  private async send(texts: string[], options: ClassifyOptions): Promise<(Result | string)[]> {
    if (sizeOf(texts[0]) > LIMIT.bytes) return [`it is too long for a request of ${inMebibytes(MAX_BODY_BYTES)}.`];
    const request = { ...options, texts, models: Object.keys(this.versions) };
    try {
      let reply = await this.saved?.get<ClassifyReply>(request);
      if (!reply) {
        reply = await post(this.url, request, this.options);
        if (isDeepStrictEqual(reply.models, this.versions)) await this.saved?.save(request, reply);
        else this.hasChanged = true;
      }
      return reply.results;
    } catch (error) {
      if (!(error instanceof RequestError) || error.status !== TOO_LARGE) throw error;
      if (texts.length === 1) return [error.message];
      const half = texts.length >> 1;
      return [...(await this.send(texts.slice(0, half), options)), ...(await this.send(texts.slice(half), options))];
    }
  }
}
