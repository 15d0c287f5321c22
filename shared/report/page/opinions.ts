import { lineY, ruleY } from '@observablehq/plot';
import { html } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { card, type Markup } from '../html/card.ts';
import type { Opinions, Share, SubjectFigures, Timeline } from '../report.ts';
import { rankedBy, rowsWith } from '../tally/subjects.ts';
import { count, joined, percent } from '../wording.ts';
import { chartOf, endsOf, type Point, periodsToDraw, pointAt } from './chart.ts';
import { quoteBlock } from './quotes.ts';
import { rangeOf } from './share.ts';

const MOST_SUBJECTS = 5;
const SIDES = [
  { label: 'positive', heading: 'Most praised', verb: 'praise' },
  { label: 'negative', heading: 'Most criticised', verb: 'criticise' },
];

/** The share of each period's rows that have this label for a subject. A count would only follow the rows. */
function trendOf(subject: SubjectFigures, label: string, time: Timeline): Point[] {
  const own = new Map(subject.periods.map((period) => [period.start, rowsWith(period, label)]));
  return periodsToDraw(time).map((period) => pointAt(period, (own.get(period.start) ?? 0) / period.rows));
}

function sparkline(points: Point[], document: Document): Markup | undefined {
  if (points.length < 2) return undefined;
  const svg = chartOf(points, {
    document,
    ...{ width: 120, height: 32, margin: 2, axis: null },
    marks: [ruleY([0], { strokeOpacity: 0.2 }), lineY(points, { x: 'date', y: 'share', strokeWidth: 2 })],
  });
  const ends = endsOf(points).map(({ share }) => percent(share));
  return html`<figure>${svg}<small>${ends.join(' → ')}</small></figure>`;
}

export function opinionsCard(opinions: Opinions, time: Timeline | undefined, document: Document): Markup {
  const { subjects, groupedBy, withoutTopic = 0 } = opinions;
  const columns = SIDES.map(({ label, heading, verb }) => {
    const items = rankedBy(subjects, label)
      .slice(0, MOST_SUBJECTS)
      .map((subject) => {
        const share = subject.shares.find((each) => each.label === label) as Share;
        const figures = html`<small>${percent(share.share ?? 0)} (${rangeOf(share)}) of the ${count(subject.rows)} that mention it</small>`;
        const rows = `${counted(share.rows, 'row')} ${verb}${share.rows === 1 ? 's' : ''} it`;
        const trend = time && sparkline(trendOf(subject, label, time), document);
        const quotes = subject.quotes.filter((quote) => quote.label === label).map(quoteBlock);
        return html`<li><div class="subject"><div><b><bdi>${subject.name}</bdi></b> ${rows}${figures}</div>${trend}</div>${quotes}</li>`;
      });
    const list = items.length > 0 ? html`<ol>${items}</ol>` : html`<p>Nothing was found.</p>`;
    return html`<div class="${label}"><h3>${heading}</h3>${list}</div>`;
  });
  const note = [
    groupedBy === 'topic'
      ? 'Opinions in all languages are grouped under the topics that were named.'
      : 'Things that the texts name are grouped across languages, under the nearest English word.',
    'Some opinions are missed, so the counts are low.',
    time ? `A line shows the share of all rows in each ${time.period}.` : '',
  ];
  const silent = subjects.filter(({ rows }) => rows === 0).map(({ name }) => `“${name}”`);
  const foot = [
    withoutTopic > 0 && html`<p>Opinions that fit no topic: ${counted(withoutTopic, 'row')}.</p>`,
    silent.length > 0 && html`<p>No opinion was found on <bdi>${joined(silent)}</bdi>.</p>`,
  ];
  return card('Praise and criticism', note.join(' '), html`<div class="opinions">${columns}</div>${foot}`);
}
