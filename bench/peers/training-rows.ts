import type { Example } from '../../shared/files/row.ts';
import { languageOf } from '../../trainer/languages.ts';
import { seededRandom, shuffle } from '../../trainer/maths/random.ts';
import type { TrainingRow } from '../../trainer/pipeline/job.ts';

/** A row in one language, and how much it counts for our model. */
export type PeerRow = Example & { weight: number; isEntry: boolean };

/** Our trainer reads a negated entry from a flag, where a peer needs the words. */
function negated(word: string, lang: string): string {
  const { negators, circumnegators, postnegators } = languageOf(lang).cues;
  return postnegators.length > 0 ? `${word}${postnegators[0]}` : `${circumnegators[0] ?? negators[0]} ${word}`;
}

/** The rows that are in a language, or that come with a translation into it. */
export const rowsIn = (rows: readonly TrainingRow[], lang: string): PeerRow[] =>
  rows.flatMap(({ label, source, entry, ...row }) => {
    const text = row.lang === lang ? row.text : row.translation?.[lang];
    const weight = (row.weight ?? 1) * (row.translationWeights?.[lang] ?? 1);
    return text
      ? {
          text: entry === 'negated entry' ? negated(text, lang) : text,
          label,
          lang,
          source,
          weight,
          isEntry: entry !== undefined,
        }
      : [];
  });

/** fastText learns in the order of its file, and has no weights: with `repeats`, a row that counts more recurs. */
export const inTrainingOrder = (rows: readonly PeerRow[], repeats: boolean): PeerRow[] =>
  shuffle(
    rows.flatMap((row) => new Array<PeerRow>(repeats ? Math.ceil(row.weight) : 1).fill(row)),
    seededRandom(1),
  );
