import {
  ApiError,
  type ClassifyRequest,
  type Client,
  createClient,
  type ModelsReply,
  type Result,
} from '../api/client.ts';
import { askForKey, keyAccepted } from './access.ts';

export type ServedModel = ModelsReply['models'][number];

/** A request that hangs must end, or nothing would ever be tried again. */
const TIMEOUT_MS = 20_000;

/** The app may be mounted under any path. */
export const SERVICE_URL: string = location.origin + location.pathname.replace(/\/$/, '');

/** It stays in this page's memory, and is stored nowhere. */
let key: string | undefined;

export const hasKey = (): boolean => key !== undefined;

/** Asks for a key whenever the service wants one, at the start or later, and then makes the call again. */
async function call<Reply>(
  make: (client: Client, signal: AbortSignal) => Promise<Reply>,
  signal: AbortSignal = new AbortController().signal,
): Promise<Reply> {
  for (;;) {
    const tried = key;
    const attempt = new AbortController();
    const timer = setTimeout(() => attempt.abort(new Error('The service did not answer in time.')), TIMEOUT_MS);
    try {
      const reply = await make(createClient(SERVICE_URL, { key }), AbortSignal.any([signal, attempt.signal]));
      keyAccepted();
      return reply;
    } catch (error) {
      if (error instanceof TypeError) throw new Error('The service did not answer. Check your connection.');
      if (!(error instanceof ApiError && error.status === 401)) throw error;
      // Another call may have been given a new key in the meantime.
      if (key === tried) key = await askForKey(tried !== undefined);
    } finally {
      clearTimeout(timer);
    }
  }
}

export const servedModels = async (): Promise<ServedModel[]> =>
  (await call((client, signal) => client.models({ signal }))).models;

export const classify = async (request: ClassifyRequest, cancel: AbortSignal): Promise<Result[]> =>
  (await call((client, signal) => client.classify(request, { signal }), cancel)).results;
