import { InputError } from '../../../shared/base/errors.ts';
import { groupBy } from '../../arrays.ts';
import type { Job } from '../../job.ts';
import { clusterRows } from '../../pipeline/hold-back.ts';

export const NO_LABEL = -1;

/** One row in one language. */
export interface Sample {
  lang: string;
  text: string;
  label: number;
  /** Its place among the job's examples, followed by its unlabelled rows. */
  row: number;
  /** Shared by a document's duplicates and translations. */
  document: number;
  isTranslation: boolean;
}

/** Each language's texts, own and translated, with a document's copies next to each other. */
export function samplesOf(
  { examples, unlabelled }: Pick<Job, 'examples' | 'unlabelled'>,
  labels: readonly string[],
): Map<string, Sample[]> {
  const rows = [...examples, ...unlabelled];
  const documents = clusterRows(rows);
  const samples = rows.flatMap(({ lang, text, translation }, row) => {
    const label = row < examples.length ? labels.indexOf(examples[row].label) : NO_LABEL;
    return Object.entries({ ...translation, [lang]: text })
      .filter(([, version]) => version.trim() !== '')
      .map(([each, version]) => ({
        lang: each,
        text: version,
        label,
        row,
        document: documents[row],
        isTranslation: each !== lang,
      }));
  });
  return groupBy(
    samples.sort((a, b) => a.document - b.document),
    ({ lang }) => lang,
  );
}

/** The examples' labels in order, or the `earlier` list itself if it has them all. */
export function labelsOf(examples: Job['examples'], earlier?: string[]): string[] {
  const labels = [...new Set(examples.map(({ label }) => label))].sort();
  if (earlier && labels.every((label) => earlier.includes(label))) return earlier;
  if (labels.length >= 2) return labels;
  throw new InputError(`Training needs rows with two or more different labels, and these have ${labels.length}.`);
}
