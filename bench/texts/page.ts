import { detached } from './index.ts';

/** A text as an article, with its own paragraphs, and a link in every stretch of 200 characters. */
export function asPage(text: string): string {
  const body = text
    .replaceAll('&', '&amp;')
    .replaceAll('<', '&lt;')
    .replace(/([^&;\n]{190})([^&;\n]{10})/gu, '$1<a href="/more">$2</a>')
    .replaceAll('\n\n', '</p>\n<p>');
  return detached(`<article class="review"><p>${body}</p></article>`);
}
