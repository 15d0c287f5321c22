import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { MAX_TAGS, MAX_TOKENS } from '../api/limits.ts';
import { Problem } from './problem.ts';

/** No text this short can reach either limit. */
const SHORT = 100_000;
const SLICE = 16_384;

/** Refuses a text that would not fit in a Worker's memory once scanned. It counts a slice at a time. */
export function checkDensity(text: string, html = false): void {
  if (text.length <= SHORT) return;
  const scratch = new Tokens();
  let tokens = 0;
  let tags = 0;
  for (let at = 0; at < text.length; at += SLICE) {
    const slice = text.slice(at, at + SLICE);
    tokens += scan(slice, scratch).count;
    if (html) tags += slice.match(/<[a-z]/gi)?.length ?? 0;
    if (tags > MAX_TAGS) throw new Problem(413, `A page may hold at most ${MAX_TAGS} elements.`);
    if (tokens > MAX_TOKENS) throw new Problem(413, `A text may hold at most ${MAX_TOKENS} words and marks. Split it.`);
  }
}
