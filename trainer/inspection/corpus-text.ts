import { count, percent } from '../format/markdown.ts';
import { excerpt, printable, tableText } from '../format/table.ts';
import type { CorpusInspection, Finding } from './corpus.ts';

function listed(title: string, findings: readonly Finding[], advice: string, top: number): string[] {
  if (findings.length === 0) return [];
  const lines = findings
    .slice(0, top)
    .map(
      ({ place, text, detail }) => `  ${printable(`${place}: "${excerpt(text, 48)}"${detail ? ` (${detail})` : ''}`)}`,
    );
  if (findings.length > top) lines.push(`  and ${count(findings.length - top)} more, which --json lists`);
  return [[`${title}: ${count(findings.length)}. ${advice}`, ...lines].join('\n')];
}

function labelAdvice({ labels, isSkewed, rareLabels }: CorpusInspection, top: number): string[] {
  const [most, least] = [labels[0], labels[labels.length - 1]];
  const rare = rareLabels.slice(0, top).join(', ') + (rareLabels.length > top ? ', …' : '');
  return [
    labels.length === 0 && 'No row has a label. If the file has labels, name their column with --label-column.',
    labels.length === 1 && 'There is only one label, and training needs two or more.',
    isSkewed &&
      `Skewed labels: ${most.label} has ${(most.rows / least.rows).toFixed(1)} times the rows of ${least.label}. ` +
        'Judge a model by macro F1, not by accuracy.',
    rareLabels.length > 0 && `Too few rows to learn well: ${rare}. Add rows, or merge labels.`,
  ].flatMap((advice) => (advice ? printable(advice) : []));
}

const MOST_LABELS_SHOWN = 40;

/** `top` is the most examples of each problem. */
export function corpusText(inspection: CorpusInspection, top: number): string {
  const { rows, labels, languages } = inspection;
  const labelTable = tableText({
    title: 'Labels',
    note: labels.length > MOST_LABELS_SHOWN ? `and ${count(labels.length - MOST_LABELS_SHOWN)} more` : undefined,
    header: ['Label', 'Rows', '%'],
    rows: labels
      .slice(0, MOST_LABELS_SHOWN)
      .map((each) => [excerpt(each.label), count(each.rows), percent(each.rows / rows)]),
  });
  const languageTable = tableText({
    title: 'Languages',
    header: ['Language', 'Rows', 'Translations'],
    rows: languages.map((each) => [each.language, count(each.rows), count(each.translations)]),
  });
  const problems = [
    ...labelAdvice(inspection, top),
    ...listed('Conflicting labels', inspection.conflicts, 'Give each text one label.', top),
    ...listed('Duplicates', inspection.duplicates, 'Training keeps copies on one side of its split.', top),
    ...listed('Doubtful language tags', inspection.wrongLanguages, 'Correct or clear those that are wrong.', top),
    ...listed('Rows without text', inspection.empty, 'Fill them in, or remove them.', top),
    ...listed(
      'Rows without a label',
      inspection.unlabelled,
      'Label them, or move them to a file for --unlabelled.',
      top,
    ),
  ];
  const findings = problems.length > 0 ? problems : ['No problems found.'];
  return [`${count(rows)} rows`, ...(labels.length > 0 ? [labelTable] : []), languageTable, ...findings].join('\n\n');
}
