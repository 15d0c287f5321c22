import { BundleError, InputError } from '../../shared/base/errors.ts';
import type { ProblemReply } from '../api/replies.ts';

// There is no 503, because Hugging Face's client retries that for ever.
export const TITLES = {
  400: 'Bad Request',
  401: 'Unauthorized',
  403: 'Forbidden',
  404: 'Not Found',
  405: 'Method Not Allowed',
  413: 'Content Too Large',
  415: 'Unsupported Media Type',
  429: 'Too Many Requests',
  500: 'Internal Server Error',
} as const;

/** A message may quote the request, which may be megabytes long. */
const MAX_DETAIL_LENGTH = 600;

/** Ends a request with an RFC 9457 reply. */
export class Problem extends Error {
  override name = 'Problem';

  constructor(
    readonly status: keyof typeof TITLES,
    detail: string,
    private readonly headers?: Record<string, string>,
  ) {
    super(detail.length > MAX_DETAIL_LENGTH ? `${detail.slice(0, MAX_DETAIL_LENGTH)}…` : detail);
  }

  /** The library's `InputError` is the caller's fault, but a damaged bundle is the owner's. */
  static from(error: unknown): Problem {
    if (error instanceof Problem) return error;
    if (error instanceof InputError) return new Problem(error instanceof BundleError ? 500 : 400, error.message);
    return new Problem(500, "Something went wrong on our side. The Worker's log says where.");
  }

  toResponse(): Response {
    const { status, message, headers } = this;
    const reply: ProblemReply = { type: 'about:blank', title: TITLES[status], status, detail: message };
    return Response.json(reply, { status, headers: { ...headers, 'content-type': 'application/problem+json' } });
  }
}
