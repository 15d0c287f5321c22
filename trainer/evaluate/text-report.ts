import { count } from '../format/markdown.ts';
import { tableText } from '../format/table.ts';
import type { Evaluation } from './evaluation.ts';
import { comparisonTable, confusionTable, headlines, sliceTables, weakestLabels } from './tables.ts';

export function textReport(evaluation: Evaluation): string {
  const { model, rows, confusion, against } = evaluation;
  const [header, ...others] = headlines(evaluation).map(({ name, value, detail }) => [name, value, detail]);
  const tables = [
    { title: `${model.name} (${model.version}) on ${count(rows)} rows`, header, rows: others },
    weakestLabels(evaluation),
    ...sliceTables(evaluation),
    confusionTable(confusion),
    ...(against ? [comparisonTable(evaluation, against)] : []),
  ];
  return tables.map(tableText).join('\n\n');
}
