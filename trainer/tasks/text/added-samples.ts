// What `train text` learns from besides the rows as they were written.
import { plainName } from '../../../shared/files/column-names.ts';
import { groupBy } from '../../arrays.ts';
import { NEVER_HELD, type Sample } from '../../pipeline/samples.ts';

const MOST_COPIED = 12_000;
/** With fewer rows to a label, a retelling that has lost its key word misleads more than the others teach. */
const RETOLD = { fromRows: 80, times: 2, weight: 0.15 };
/** With fewer rows to a label, its name counts as so many more. */
const NAMED = { belowRows: 25, weight: 4 };

export const isPlenty = (rows: number, labels: number): boolean => rows >= RETOLD.fromRows * labels;

/**
 * The samples as a language with no rows would read them. Without these the SVM would leave to the model's own features
 * what the concepts can tell. Unlabelled text in such a language is judged by its copy.
 */
export function copiesOf(samples: readonly Sample[], labels: number, taughtBefore: readonly string[]): Sample[] {
  const labelled = samples.filter((sample) => sample.labels);
  const taught = new Set([...taughtBefore, ...labelled.map(({ lang }) => lang)]);
  const carried = (sample: Sample): Sample => ({ ...sample, kind: 'carried' });
  const retold = (sample: Sample, weight: number): Sample => ({ ...sample, kind: 'retold', weight });
  const copies = labelled
    .filter((_, at) => at % Math.ceil(labelled.length / MOST_COPIED) === 0)
    .flatMap((sample) => {
      if (isPlenty(labelled.length, labels))
        return Array.from({ length: RETOLD.times }, () => retold(sample, RETOLD.weight * sample.weight));
      // Held-back retellings still tell how far another language may stray.
      return sample.fold === 0 ? [carried(sample), retold(sample, 0)] : carried(sample);
    });
  return copies.concat(samples.filter((sample) => !sample.labels && !taught.has(sample.lang)).map(carried));
}

/** A name such as "card_arrival" says what its label is about, which matters where rows are few. */
export function namesOf(labels: readonly string[], samples: readonly Sample[]): Sample[] {
  const labelled = samples.filter((sample) => sample.labels);
  if (labelled.length >= NAMED.belowRows * labels.length) return [];
  const [[sample]] = [...groupBy(labelled, ({ lang }) => lang).values()].sort((a, b) => b.length - a.length);
  return labels.map((label, k) => {
    const text = plainName(label).replace(/\p{P}/gu, ' ');
    return { ...sample, text, kind: 'entry', fold: NEVER_HELD, labels: [k], weight: NAMED.weight };
  });
}
