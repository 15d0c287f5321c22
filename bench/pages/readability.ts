import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom';

/** Its title counts, as ours does. */
export function readability(html: string): string {
  const article = new Readability(parseHTML(html).document).parse();
  return `${article?.title ?? ''}\n\n${article?.textContent ?? ''}`;
}
