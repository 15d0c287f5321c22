import type { Manifest } from '../../shared/bundle/manifest.ts';
import { count, percent } from '../evaluate/markdown.ts';
import { tableText } from '../evaluate/table.ts';

/** Quoted for a POSIX shell, if it needs to be. */
const shellWord = (word: string): string => (/^[\w./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

function scores({ metrics, languages }: Manifest): string {
  if (metrics.length === 0) return 'No labelled rows were held back, so there are no scores.';
  const unmeasured = languages.filter((language) => !metrics.some((metric) => metric.language === language));
  return tableText({
    title: 'Scores on held-back rows',
    header: ['Language', 'Rows', 'Accuracy, %', 'Macro F1, %', ''],
    rows: metrics.map(({ set, language, rows, figures, onTranslations }) => [
      language,
      count(rows),
      percent(figures.accuracy),
      percent(figures.macroF1),
      [set !== 'held back' && set, onTranslations && 'measured on translations'].filter(Boolean).join(', '),
    ]),
    note: unmeasured.length > 0 ? `Not measured, for want of labelled rows: ${unmeasured.join(', ')}.` : undefined,
  });
}

/** How good a new bundle is, and what to run next. */
export function trainingSummary(manifest: Manifest, folder: string): string {
  // A bare shipped name would mean the shipped model.
  const model = shellWord(/[\\/]/.test(folder) ? folder : `./${folder}`);
  return `${scores(manifest)}

Wrote ${folder} (version ${manifest.version}). Next:
  npx crosstone classify --model ${model} "Your text"
  npx crosstone evaluate LABELLED_FILE --model ${model} --report report.html`;
}
