import { html } from 'hono/html';
import type { Markup } from '../html/card.ts';
import type { Share } from '../report.ts';

const inCss = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Rounded outwards, so that it never claims more than is known. */
export const rangeOf = ({ interval: [low, high] }: Share): string =>
  `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

/** The share as a bar, and its interval as a line across the bar's end. `full` is the share that fills it. */
export const barOf = ({ share, interval: [low, high] }: Share, full = 1): Markup =>
  html`<span class="bar" style="--share:${inCss((share ?? 0) / full)};--low:${inCss(low / full)};--high:${inCss(high / full)}"></span>`;
