import { html } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { cards, type Markup } from '../html/card.ts';
import { wholePage } from '../html/page.ts';
import type { Report } from '../report.ts';
import { count, headlineOf, joined, languageName, namedGroups, percent, toneOf, unlabelledRows } from '../wording.ts';
import { breakdownCard, labelsCard, MOST_COLUMNS } from './breakdown.ts';
import { notesCard, unlabelledCard } from './caveats.ts';
import { changesCard } from './changes.ts';
import { opinionsCard } from './opinions.ts';
import { quotesCard } from './quotes.ts';
import { rangeOf } from './share.ts';
import { STYLE } from './style.ts';
import { trendsCard } from './trends.ts';

const tile = (tone: string, name: string, share: number, detail: string): Markup =>
  html`<div class="${tone}"><dt><bdi>${name}</bdi></dt><dd>${percent(share)}<small>${detail}</small></dd></div>`;

function tiles(report: Report): Markup {
  const { rows, shares, judged } = report;
  const commonest = shares.slice(0, judged === 0 ? 0 : shares.length > MOST_COLUMNS ? MOST_COLUMNS - 1 : undefined);
  const labelled = commonest.map((each) =>
    tile(toneOf(each.label), each.label, each.share ?? 0, `${rangeOf(each)} · ${counted(each.rows, 'row')}`),
  );
  const left = unlabelledRows(report);
  const unlabelled = left > 0 && tile('none', 'no label', left / rows, `${count(left)} of ${counted(rows, 'row')}`);
  return html`<dl class="tiles">${labelled}${unlabelled}</dl>`;
}

const subtitle = ({ rows, files, overTime }: Report): Markup =>
  html`<p>${counted(rows, 'row')} of <bdi>${joined(files)}</bdi>${overTime && ` · ${overTime.span}`}</p>`;

/** The report as one page. Its charts are drawn in `document`: the browser's, or a stand-in. */
export function reportPage(report: Report, document: Document): string {
  const { labels, judged, changes, opinions, overTime, byColumn, byLanguage, files } = report;
  const languages = byLanguage.map((group) => ({ ...group, value: languageName(group.value) }));
  const sections = [
    changes && changesCard(changes, report),
    opinions && judged > 0 && opinionsCard(opinions, overTime, document),
    labels.length > MOST_COLUMNS && judged > 0 && labelsCard(report),
    overTime && trendsCard(overTime, report, document),
    ...byColumn.map((breakdown) => breakdownCard(breakdown.column, namedGroups(breakdown), report)),
    languages.length > 0 && breakdownCard('language', languages, report),
    report.quotes.length > 0 && quotesCard(report),
  ];
  const body = html`<h1>${headlineOf(report)}</h1>
${subtitle(report)}
${tiles(report)}
${sections.map((section) => section && cards(section))}
${cards(unlabelledCard(report), notesCard(report))}`;
  return wholePage(`Report on ${joined(files)}`, STYLE, body);
}
