import { ApiError, type Client, createClient, type ModelsReply } from '../api/client.ts';
import { byId } from './dom.ts';

export type ServedModel = ModelsReply['models'][number];

/** The service, as far as this page has been let in. */
export interface Connection {
  client: Client;
  models: ServedModel[];
  hasKey: boolean;
}

/** The app may be mounted under any path. */
export const SERVICE_URL: string = location.origin + location.pathname.replace(/\/$/, '');

export function messageOf(error: unknown): string {
  if (error instanceof TypeError) return 'The service did not answer. Check your connection.';
  return error instanceof Error ? error.message : String(error);
}

/** The key stays in this page's memory, and is stored nowhere. */
function askForKey(): Promise<string> {
  const input = byId<HTMLInputElement>('key');
  input.select();
  input.focus();
  return new Promise((resolve) => {
    byId('key-form').onsubmit = (event) => {
      event.preventDefault();
      resolve(input.value.trim());
    };
  });
}

/** Asks for a key for as long as the service wants one. Resolves to nothing if it is locked or out of reach. */
export async function connect(key?: string): Promise<Connection | undefined> {
  const client = createClient(SERVICE_URL, { key });
  try {
    const { models } = await client.models();
    byId('access').hidden = true;
    return { client, models, hasKey: key !== undefined };
  } catch (error) {
    const wantsKey = error instanceof ApiError && error.status === 401;
    // `fetch` throws a TypeError for a key that no header can hold.
    const isWrongKey = key !== undefined && (wantsKey || /[^ -~]/.test(key));
    const refusal = wantsKey ? 'This service needs a key. Ask its owner for one.' : messageOf(error);
    byId('access-message').textContent = isWrongKey ? 'That key is not valid.' : refusal;
    byId('access').hidden = false;
    byId('key-form').hidden = !wantsKey && key === undefined;
    return byId('key-form').hidden ? undefined : connect(await askForKey());
  }
}
