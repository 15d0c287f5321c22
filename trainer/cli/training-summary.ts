import type { Manifest } from '../../shared/bundle/manifest.ts';
import { count, percent } from '../format/markdown.ts';
import { tableText } from '../format/table.ts';
import { LEAST_MEASURED } from '../pipeline/run/scores.ts';

/** Quoted for a POSIX shell, if it needs to be. */
const shellWord = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function scores({ metrics, languages, multiLabel }: Manifest): string[] {
  const measured = metrics.filter(({ set }) => set.startsWith('held back'));
  const unmeasured = languages.filter((language) => !measured.some((metric) => metric.language === language));
  const table = tableText({
    title: 'Scores on held-back rows',
    header: ['Language', 'Rows', multiLabel ? 'Micro F1, %' : 'Accuracy, %', 'Macro F1, %'],
    rows: measured.map(({ language, rows, figures }) => [
      language,
      count(rows),
      percent(figures.microF1 ?? figures.accuracy),
      percent(figures.macroF1),
    ]),
  });
  const gap =
    `Not measured: ${unmeasured.join(', ')}.\nTo measure a language, label some texts that were written in it, and run \`evaluate\`. ` +
    `A score here takes ${LEAST_MEASURED} such rows\nheld back, and rows of most labels. Translations do not count, because real text is much harder.`;
  return [...(measured.length > 0 ? [table] : []), ...(unmeasured.length > 0 ? [gap] : [])];
}

/** How good a new bundle is, and what to run next. */
export function trainingSummary(manifest: Manifest, folder: string): string {
  // A bare shipped name would mean the shipped model.
  const model = shellWord(/[\\/]/.test(folder) ? folder : `./${folder}`);
  return `${scores(manifest).join('\n\n')}

Wrote ${folder} (version ${manifest.version}). Next:
  npx crosstone classify --model ${model} "Your text"
  npx crosstone evaluate LABELLED_FILE --model ${model} --report report.html`;
}
