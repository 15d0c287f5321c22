import { html } from 'hono/html';
import type { Markup } from '../html/card.ts';
import type { Share } from '../report.ts';

const inCss = (share: number): string => `${(100 * share).toFixed(1)}%`;

/** Rounded outwards, so that it never claims more than is known. */
export const rangeOf = ({ interval: [low, high] }: Share): string =>
  `${Math.floor(100 * low)}–${Math.ceil(100 * high)}%`;

/** The share as a bar, and its interval as a line across the bar's end. */
export const barOf = ({ share, interval: [low, high] }: Share): Markup =>
  html`<span class="bar" style="--share:${inCss(share ?? 0)};--low:${inCss(low)};--high:${inCss(high)}"></span>`;
