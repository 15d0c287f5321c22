import { ApiError } from '../api/client.ts';
import { byId, element } from './dom.ts';

export function messageOf(error: unknown): string {
  if (error instanceof ApiError && error.status >= 500) return `The service failed (${error.status}). ${error.message}`;
  return error instanceof Error ? error.message : String(error);
}

/** Shows a problem in the element with this id, and resolves when the user wants to try again. */
export function offerRetry(id: string, message: string, action = 'Try again'): Promise<void> {
  const button = Object.assign(element('button', '', action), { type: 'button' });
  byId(id).replaceChildren(element('span', '', message), button);
  return new Promise((resolve) => {
    button.onclick = () => {
      byId(id).replaceChildren();
      resolve();
    };
  });
}
