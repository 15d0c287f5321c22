import { byId } from './dom.ts';

const form = byId<HTMLFormElement>('key-form');
const input = byId<HTMLInputElement>('key');
let asking: Promise<string> | undefined;

/** Calls that are refused at the same time share one question. */
export function askForKey(wasRefused: boolean): Promise<string> {
  asking ??= new Promise((resolve) => {
    byId('key-message').textContent = wasRefused
      ? 'That key is not valid. Enter a current one to go on.'
      : 'This service needs a key. Ask its owner for one.';
    const wasOpen = !form.hidden;
    form.hidden = false;
    form.scrollIntoView({ block: 'nearest' });
    // Someone who is typing a text must not go on typing into the key.
    if (wasOpen || document.activeElement !== byId('text')) input.focus();
    input.value = '';
    form.onsubmit = (event) => {
      event.preventDefault();
      asking = undefined;
      resolve(input.value.trim());
    };
  });
  return asking;
}

export function keyAccepted(): void {
  if (!asking) form.hidden = true;
}
