import { COMMON, type Metric } from '../../shared/bundle/manifest.ts';
import { count, percent } from '../format/markdown.ts';
import { printable, type Table, tableText } from '../format/table.ts';
import type { BundleInspection } from './bundle.ts';
import type { Neighbours } from './neighbours.ts';
import type { LabelFeatures } from './strongest.ts';

const MOST_COLUMNS = 9;

const scoreTable = (metrics: readonly Metric[]): Table => ({
  title: 'Recorded scores, %',
  header: ['Set', 'Language', 'Rows', 'Accuracy', 'Macro F1'],
  rows: metrics.map(({ set, language, rows, figures }) => [
    set,
    language,
    count(rows),
    percent(figures.accuracy),
    percent(figures.macroF1),
  ]),
});

function featureTable({ language, labels }: BundleInspection['strongest'][number]): Table {
  const title = `Strongest ${language === COMMON ? 'concepts' : `features in ${language}`}, with their weights`;
  if (labels.length > MOST_COLUMNS) {
    const listOf = ({ features }: LabelFeatures): string =>
      features.map(({ name, weight }) => `${name} ${weight.toFixed(1)}`).join(', ');
    return { title, header: ['Label', ''], rows: labels.map((each) => [each.label, listOf(each)]) };
  }
  const depth = Math.max(...labels.map(({ features }) => features.length));
  return {
    title,
    header: labels.flatMap(({ label }) => [label, '']),
    rows: Array.from({ length: depth }, (_, rank) =>
      labels.flatMap(({ features: { [rank]: feature } }) =>
        feature ? [feature.name, feature.weight.toFixed(2)] : ['', ''],
      ),
    ),
  };
}

export function bundleText(inspection: BundleInspection): string {
  const { name, task, method, version, bytes, labels, languages, strongest } = inspection;
  const metrics = inspection.metrics.filter(({ onTranslations }) => !onTranslations);
  const facts = [
    `${name} (${version}): ${task} task, ${method} method, ${count(Math.ceil(bytes / 1000))} kB`,
    ...(task === 'language' || task === 'space' ? [] : [`Labels: ${labels.join(', ')}`]),
    `Languages: ${languages.join(', ')}`,
  ];
  const tables = [
    ...(metrics.length > 0 ? [scoreTable(metrics)] : []),
    ...strongest.filter((each) => each.labels.length > 0).map(featureTable),
  ];
  return [facts.map(printable).join('\n'), ...tables.map(tableText)].join('\n\n');
}

export const neighboursText = ({ word, language, neighbours }: Neighbours): string =>
  tableText({
    title: `Nearest to "${printable(word)}" (${language})`,
    header: ['Language', 'Words, with their cosines'],
    rows: neighbours.map((each) => [
      each.language,
      each.words.map((near) => `${near.word} ${near.cosine.toFixed(2)}`).join(', '),
    ]),
  });
