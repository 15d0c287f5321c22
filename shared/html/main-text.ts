import { InputError } from '../base/errors.ts';
import { visibleText } from './visible-text.ts';

/**
 * The main text of a web page, without the site around it. It is the string that `html: true` classifies.
 *
 * @example
 * mainText('<nav>Home</nav><h1>Caf&eacute;</h1><p>Very <b>good</b>'); // 'Café\n\nVery good'
 */
export function mainText(html: string): string {
  if (typeof html !== 'string') throw new InputError('mainText needs a string of HTML. Decode bytes first.');
  return visibleText(html).text;
}
