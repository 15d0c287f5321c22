import { html } from 'hono/html';
import { card, type Markup } from '../html/card.ts';
import type { Quote, Report } from '../report.ts';
import { languageName, toneOf } from '../wording.ts';

const MOST_LABELS = 6;

export function quoteBlock({ text, language, date, place }: Quote): Markup {
  const origin = [languageName(language), date, place].flatMap((part) => (part ? html`<bdi>${part}</bdi>` : []));
  const cite = origin.map((part, at) => html`${at > 0 && ' · '}${part}`);
  return html`<div class="quote"><blockquote lang="${language}" dir="auto">${text}</blockquote><cite>${cite}</cite></div>`;
}

export function quotesCard({ labels, quotes }: Report): Markup {
  const columns = labels.slice(0, MOST_LABELS).flatMap((label) => {
    const own = quotes.filter((quote) => quote.label === label).map(quoteBlock);
    return own.length > 0 ? html`<div class="${toneOf(label)}"><h3><bdi>${label}</bdi></h3>${own}</div>` : [];
  });
  const note = 'These are the clearest examples, and so are stronger than the typical text.';
  return card('In their own words', note, html`<div class="quotes">${columns}</div>`);
}
