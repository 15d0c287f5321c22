import { lineY, plot, ruleY } from '@observablehq/plot';
import { html, raw } from 'hono/html';
import { counted } from '../../files/messages.ts';
import { card, type Markup } from '../html/card.ts';
import type { Opinions, Share, SubjectFigures, Timeline } from '../report.ts';
import { rankedBy, rowsWith } from '../tally/subjects.ts';
import { count, joined, percent } from '../wording.ts';
import { quoteBlock } from './quotes.ts';
import { rangeOf } from './share.ts';
import { FEWEST_ROWS } from './trends.ts';

const MOST_SUBJECTS = 5;
const SIDES = [
  { label: 'positive', heading: 'Most praised', verb: 'praise' },
  { label: 'negative', heading: 'Most criticised', verb: 'criticise' },
];

/** The share of each period's rows that have this label for a subject. A count would only follow the rows. */
function trendOf(
  subject: SubjectFigures,
  label: string,
  time: Timeline,
): { date: Date; name: string; share: number }[] {
  const own = new Map(subject.periods.map((period) => [period.start, rowsWith(period, label)]));
  return time.periods
    .filter(({ judged }) => judged >= FEWEST_ROWS)
    .map(({ start, name, rows }) => ({ date: new Date(start), name, share: (own.get(start) ?? 0) / rows }));
}

function sparkline(points: ReturnType<typeof trendOf>, document: Document): Markup | undefined {
  if (points.length < 2) return undefined;
  const ends = [points[0], points[points.length - 1]];
  const svg = plot({
    document,
    ...{ width: 120, height: 32, margin: 2, axis: null },
    ariaLabel: `From ${ends.map(({ share, name }) => `${percent(share)} in ${name}`).join(' to ')}`,
    marks: [ruleY([0], { strokeOpacity: 0.2 }), lineY(points, { x: 'date', y: 'share', strokeWidth: 2 })],
  });
  svg.setAttribute('role', 'img');
  return html`<figure>${raw(svg.outerHTML)}<small>${ends.map(({ share }) => percent(share)).join(' → ')}</small></figure>`;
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
