import { html } from 'hono/html';

export type Markup = ReturnType<typeof html>;

export const card = (title: string | Markup, note: string | Markup | undefined, body: Markup): Markup =>
  html`<section><h2>${title}</h2>${note && html`<p>${note}</p>`}${body}</section>`;

/** Cards side by side, as far as they fit. */
export const cards = (...contents: Markup[]): Markup => html`<div class="cards">${contents}</div>`;
