import { html } from 'hono/html';
import type { Evidence } from '../../shared/base/result.ts';
import { counted } from '../../shared/files/messages.ts';
import { card, type Markup } from '../../shared/report/html/card.ts';
import { percent } from '../format/markdown.ts';
import type { Mistake } from './mistakes.ts';

const MEASURES_SHOWN = 6;

/** `among` is strongest first. */
function mark({ text, weight }: Evidence, among: readonly Evidence[]): Markup {
  const strength = (0.08 + 0.5 * (Math.abs(weight / among[0].weight) || 0)).toFixed(2);
  const side = weight > 0 ? 'for' : 'against';
  return html`<mark class="${side}" style="--strength:${strength}" title="${weight.toFixed(2)}">${text}</mark>`;
}

function highlighted({ text, evidence }: Mistake): Markup {
  const parts: Markup[] = [];
  let at = 0;
  for (const item of evidence.toSorted((a, b) => a.start - b.start)) {
    if (item.start < at || item.end > text.length) continue;
    parts.push(html`${text.slice(at, item.start)}${mark(item, evidence)}`);
    at = item.end;
  }
  return html`${parts}${text.slice(at)}`;
}

const measuresOf = ({ measures }: Mistake): Markup =>
  html`<div class="measures">${measures.slice(0, MEASURES_SHOWN).map((measure) => mark(measure, measures))}</div>`;

const omission = ({ omitted }: Mistake): Markup | false =>
  omitted > 0 && html`<p>[… and ${counted(omitted, 'more character')}]</p>`;

export function mistakesCard(mistakes: readonly Mistake[]): Markup {
  const items = mistakes.map(
    (mistake) => html`<li>
<div><p>Labelled <b>${mistake.truth}</b></p><p>Model: <b>${mistake.predicted}</b>, ${percent(mistake.confidence)}%</p><p>${mistake.place}</p></div>
<div>${measuresOf(mistake)}<blockquote lang="${mistake.language}" dir="auto">${highlighted(mistake)}</blockquote>${omission(mistake)}</div></li>`,
  );
  const key = html`Evidence <mark class="for">for</mark> and <mark class="against">against</mark> the model's answer.
Read these first: often it is the label in the file that is wrong.`;
  return card(
    'Most confident mistakes',
    items.length > 0 ? key : 'No row was given a wrong label.',
    html`<ol>${items}</ol>`,
  );
}
