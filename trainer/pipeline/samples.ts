import type { Unlabelled } from '../../shared/files/row.ts';
import { groupBy } from '../arrays.ts';
import type { Random } from '../maths/random.ts';
import { assignFolds } from './hold-back.ts';
import type { Job, TrainingRow } from './job.ts';
import { Passages } from './privacy.ts';

export const NEVER_HELD = -1;

/** One row in one language, or something that a task makes of it. */
export interface Sample {
  lang: string;
  text: string;
  /** The text less what earlier documents have too. A vocabulary may count only this. */
  fresh: string;
  /**
   * A probe is only measured on. A joined sample is the mean of its `parts`. A carried one is read through the space
   * alone, and a retold one as another language might say it.
   */
  kind:
    | 'written'
    | 'translation'
    | 'excerpt'
    | 'probe'
    | 'joined'
    | 'carried'
    | 'retold'
    | NonNullable<TrainingRow['entry']>;
  parts?: Sample[];
  /** A row's translations share its number, and a group's rows share their document's. */
  row: number;
  document: number;
  fold: number;
  labels?: readonly number[];
  /** 1 for each label that its annotators could choose. All by default. */
  rivals?: Uint8Array;
  source: string;
  /** How much it counts in learning. */
  weight: number;
}

/** The rows' own texts and their translations, with each document's next to each other. Numbered from `first`. */
export function samplesOf(
  rows: readonly (Unlabelled & Partial<TrainingRow>)[],
  names: readonly string[] = [],
  first = 0,
): Sample[] {
  const numbers = new Map(names.map((name, k) => [name, k]));
  const rivalsOf = new Map(
    [...new Set(rows.map(({ offered }) => offered))].map((offered) => [
      offered,
      offered && Uint8Array.from(names, (name) => Number(offered.includes(name))),
    ]),
  );
  const passages = new Map<string, Passages>();
  const documents = [...groupBy(rows.keys(), (at) => rows[at].group ?? at).values()];
  return documents.flatMap((members, document) =>
    members.flatMap((at) => {
      const { lang: own, text: original, translation, label, labelSet: labels = label, entry, ...row } = rows[at];
      const known = labels === undefined ? undefined : [labels].flat().map((name) => numbers.get(name) as number);
      const texts = [[own, original], ...Object.entries(translation ?? {}).filter(([lang]) => lang !== own)];
      return texts
        .filter(([, text]) => text.trim() !== '')
        .map(([lang, text]): Sample => {
          if (!passages.has(lang)) passages.set(lang, new Passages());
          return {
            lang,
            text,
            fresh: (passages.get(lang) as Passages).withoutRepeats(text, document),
            kind: entry ?? (lang === own ? 'written' : 'translation'),
            row: first + at,
            document: first + document,
            fold: NEVER_HELD,
            labels: known,
            rivals: rivalsOf.get(row.offered),
            source: row.source ?? '',
            weight: (row.weight ?? 1) * (row.translationWeights?.[lang] ?? 1),
          };
        });
    }),
  );
}

/** A job's samples, with its labelled texts dealt into `parts` folds. */
export function holdBackSamples(
  { examples, unlabelled }: Pick<Job, 'examples' | 'unlabelled'>,
  labels: readonly string[],
  parts: number,
  random: Random,
): Sample[] {
  const texts = examples.filter(({ entry }) => !entry);
  const folds = assignFolds(texts, parts, random);
  const bare = unlabelled.map(({ text, lang, translation, group }) => ({ text, lang, translation, group }));
  const samples = samplesOf([...texts, ...examples.filter(({ entry }) => entry), ...bare], labels);
  for (const sample of samples) sample.fold = folds[sample.row] ?? NEVER_HELD;
  return samples;
}
