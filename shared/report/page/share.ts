import { html } from 'hono/html';
import type { Markup } from '../html/card.ts';
import type { Share } from '../report.ts';
import { percent } from '../wording.ts';

const inCss = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Rounded outwards, so that it never claims more than is known. */
export const rangeOf = ({ interval: [low, high] }: Share): string =>
  `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

/** The share as a bar, and its interval as a line across the bar's end. `full` is the share that fills it. */
export const barOf = ({ share, interval: [low, high] }: Share, full = 1): Markup =>
  html`<span class="bar" style="--share:${inCss((share ?? 0) / full)};--low:${inCss(low / full)};--high:${inCss(high / full)}"></span>`;

/** Many rows show changes that whole percentages hide. These get the decimals to differ from each other, 0 and 100. */
export function toldApart(before: number, after: number): string[] {
  const change = Math.abs(after - before);
  if (change >= 0.02) return [before, after].map(percent);
  const least = Math.min(...[change, before, after, 1 - before, 1 - after].filter((gap) => gap > 0));
  const decimals = Math.max(1, Math.ceil(-Math.log10(100 * least)));
  return [before, after].map((share) => `${(100 * share).toFixed(decimals)}%`);
}
