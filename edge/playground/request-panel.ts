import type { ClassifyRequest } from '../api/client.ts';
import { byId, element } from './dom.ts';
import { hasKey, SERVICE_URL } from './service.ts';
import { SNIPPETS } from './snippets.ts';

/** Captured, so that splitting leaves the strings at the odd places. */
const STRING = /("[^"\\]*(?:\\.[^"\\]*)*")/;

const snippet = byId('snippet');
const copy = byId('copy');

export function showRequest(request: ClassifyRequest): void {
  const write = (): void => {
    const dialect = byId('dialect').querySelector(':checked') as HTMLInputElement;
    const parts = SNIPPETS[dialect.value](SERVICE_URL, request, hasKey()).split(STRING);
    snippet.replaceChildren(...parts.map((part, index) => (index % 2 ? element('span', '', part) : part)));
    copy.textContent = 'Copy';
  };
  byId('dialect').onchange = write;
  write();
}

copy.onclick = async () => {
  try {
    await navigator.clipboard.writeText(snippet.textContent ?? '');
    copy.textContent = 'Copied';
  } catch {
    // A page served over plain HTTP has no clipboard.
    getSelection()?.selectAllChildren(snippet);
    copy.textContent = 'Selected';
  }
};
