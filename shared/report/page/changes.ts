import { html } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { card, type Markup } from '../html/card.ts';
import type { Change, Changes, Measured, Report } from '../report.ts';
import { count, scopeName, toneOf } from '../wording.ts';
import { quoteBlock } from './quotes.ts';
import { barOf, toldApart } from './share.ts';

const MOST_SHOWN = 5;
/** Among so few labels, one's rise and another's fall are the same news. */
const FEW_LABELS = 3;

const rose = ({ before, after }: Change): boolean => after.share > before.share;

const step = (name: string, share: Measured): Markup =>
  html`<div class="step"><small>${name}</small>${barOf(share)}<small>${count(share.rows)} of ${count(share.judged)}</small></div>`;

/** `earlier` are the changes above it, whose quotes it does not repeat. */
function item(change: Change, earlier: readonly Change[]): Markup {
  const { label, before, after } = change;
  const quoted = new Set(earlier.flatMap(({ quotes }) => quotes.map(({ text }) => text)));
  const quotes = change.quotes.filter(({ text }) => !quoted.has(text));
  const [from, to] = toldApart(before.share, after.share);
  return html`<li class="${toneOf(label)}"><div>
<p><b><bdi>${scopeName(change)}</bdi></b>: <bdi>${label}</bdi> ${rose(change) ? 'rose' : 'fell'} from ${from} to <b>${to}</b></p>
${step('Before', before)}${step('Now', after)}</div>
<div>${quotes.map(quoteBlock)}</div></li>`;
}

export function changesCard({ before, after, comparisons, found }: Changes, { labels, model }: Report): Markup {
  const risen = new Set(labels.length <= FEW_LABELS && !model.multiLabel ? found.filter(rose).map(scopeName) : []);
  const news = found.filter((change) => rose(change) || !risen.has(scopeName(change)));
  const finding =
    comparisons === 0
      ? 'there are too few rows to tell a change from chance.'
      : `${news.length > 0 ? 'these shares' : 'no share'} moved by more than chance would explain.`;
  const more = html`<p>The workbook and the JSON have ${counted(news.length - MOST_SHOWN, 'smaller change')}.</p>`;
  const list = html`<ol class="changes">${news.slice(0, MOST_SHOWN).map((change, at) => item(change, news.slice(0, at)))}</ol>${news.length > MOST_SHOWN && more}`;
  return card('What changed', `Comparing ${after} with ${before}, ${finding}`, list);
}
