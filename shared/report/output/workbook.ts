import { type Cell, workbookBytes } from '../../files/xlsx/write.ts';
import type { Changes, Figures, Quote, Report } from '../report.ts';
import { headlineOf, joined, languageName, namedGroups, REASONS, scopeName } from '../wording.ts';

const number = (value: number, format?: string): Cell => ({ type: 'n', value: String(value), format });
const percentage = (value: number | null): Cell => (value === null ? '' : number(value, '0.0%'));

const SHARE_HEADINGS = [
  'Breakdown',
  'Group',
  'Label',
  'Share',
  '95% low',
  '95% high',
  'Rows with the label',
  'Rows judged',
  'All rows',
];

/** One row for each label, as a filter or a pivot table wants it. */
function shareRows(breakdown: string, group: string, { rows, judged, shares }: Figures): Cell[][] {
  return shares.map((each) => [
    breakdown,
    group,
    each.label,
    ...[each.share, ...each.interval].map((figure) => percentage(judged > 0 ? figure : null)),
    ...[each.rows, judged, rows].map((figure) => number(figure)),
  ]);
}

const changeRows = ({ before, after, comparisons, found }: Changes): Cell[][] => [
  [],
  [`What changed beyond chance, comparing ${after} with ${before}`],
  comparisons === 0
    ? ['There are too few rows to tell a change from chance.']
    : ['Group', 'Label', 'Share before', 'Share now', 'Judged before', 'Judged now', 'Corrected p'],
  ...found.map((change) => [
    scopeName(change),
    change.label,
    ...[change.before, change.after].map(({ share }) => percentage(share)),
    ...[change.before, change.after].map(({ judged }) => number(judged)),
    number(change.pValue, '0.0000'),
  ]),
];

const quoteRow = ({ label, language, date = '', place, text }: Quote): Cell[] => [
  label,
  languageName(language),
  date,
  place,
  text,
];

async function* tables(report: Report): AsyncGenerator<Cell[][]> {
  const { files, model, byColumn, byLanguage, overTime, changes, opinions, unlabelled, quotes, notes } = report;
  yield [[headlineOf(report)], [`${joined(files)}, labelled by "${model.name}" (${model.version})`], []];
  yield [SHARE_HEADINGS, ...shareRows('all', 'all', report)];
  for (const breakdown of byColumn) {
    for (const group of namedGroups(breakdown)) yield shareRows(breakdown.column, group.value, group);
  }
  for (const group of byLanguage) yield shareRows('language', languageName(group.value), group);
  if (overTime) for (const each of overTime.periods) yield shareRows(overTime.period, each.start, each);
  const subjects = opinions?.subjects ?? [];
  for (const subject of subjects) {
    yield shareRows('opinions on', subject.name, subject);
    for (const each of subject.periods) yield shareRows(`opinions on ${subject.name}`, each.start, each);
  }
  if (changes) yield changeRows(changes);
  yield [[], ['Rows without a label'], ['Reason', 'Rows']];
  yield unlabelled.map(({ reason, rows }) => [REASONS[reason], number(rows)]);
  yield [[], ['Quotes'], ['Label', 'Language', 'Date', 'Place', 'Text', ...(opinions ? ['On'] : [])]];
  yield quotes.map(quoteRow);
  for (const { name, quotes: own } of subjects) yield own.map((quote) => [...quoteRow(quote), name]);
  if (notes.length > 0) yield [[], ['Notes'], ...notes.map((note) => [note])];
}

/** The report's tables, one below the other on one sheet. */
export const reportWorkbook = (report: Report): AsyncIterable<Uint8Array> => workbookBytes(tables(report));
