import { html } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { card, type Markup } from '../html/card.ts';
import type { Report, Unlabelled } from '../report.ts';
import { count, languageName, REASONS } from '../wording.ts';

const MOST_LANGUAGES = 8;

function reasonItem({ reason, rows, languages }: Unlabelled): Markup {
  const named = languages.slice(0, MOST_LANGUAGES).map((each) => `${languageName(each.language)} ${count(each.rows)}`);
  if (languages.length > MOST_LANGUAGES) named.push(`and ${languages.length - MOST_LANGUAGES} more`);
  const detail = reason.includes('language') && html`<small>${named.join(', ')}</small>`;
  return html`<li><b>${REASONS[reason]}</b>: ${counted(rows, 'row')}${detail}</li>`;
}

export function unlabelledCard({ unlabelled }: Report): Markup {
  const exception = unlabelled.some(({ reason }) => reason === 'none') ? ', unless no label applies' : '';
  const note = unlabelled.length > 0 ? `The shares leave these rows out${exception}.` : 'Every row got a label.';
  return card('Rows without a label', note, html`<ul class="reasons">${unlabelled.map(reasonItem)}</ul>`);
}

export function notesCard({ model, notes }: Report): Markup {
  const items = [
    `The labels are those of crosstone's model "${model.name}" (${model.version}), and some will be wrong.`,
    ...(model.multiLabel ? ['A row may have several labels, so the shares need not add up to 100%.'] : []),
    "Ranges, lines and bands are 95% intervals. They allow for the number of rows, but not for the model's mistakes.",
    ...notes,
  ];
  return card(
    'How to read this',
    undefined,
    html`<ul class="notes">${items.map((item) => html`<li>${item}</li>`)}</ul>`,
  );
}
