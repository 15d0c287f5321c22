import type { Row } from '../../shared/files/row.ts';
import { joinIds } from '../../shared/text/hash.ts';
import { scan } from '../../shared/text/scanner.ts';
import { KIND, PUNCT, Tokens } from '../../shared/text/tokens.ts';
import { type Random, shuffle } from '../maths/random.ts';

const tokens = new Tokens();

/** Equal for texts that differ only in case, spacing, punctuation, links and long numbers. */
export function fingerprint(text: string): number {
  const { ids, flags, count } = scan(text, tokens);
  let high = 1;
  let low = 2;
  for (let i = 0; i < count; i++) {
    if ((flags[i] & KIND) === PUNCT) continue;
    high = joinIds(high, ids[i]);
    low = joinIds(low ^ high, ids[i]);
  }
  return (high >>> 0) * 2 ** 21 + (low >>> 11);
}

/** For each row, the first row that it is tied to by a chain of shared groups and duplicate texts. */
function clusterRows(rows: readonly Row[]): Int32Array {
  const parent = Int32Array.from(rows, (_, row) => row);
  const root = (row: number): number => {
    let at = row;
    while (parent[at] !== at) {
      parent[at] = parent[parent[at]];
      at = parent[at];
    }
    return at;
  };
  const firstWith = new Map<string | number, number>();
  for (const [row, { text, group }] of rows.entries()) {
    for (const key of group === undefined ? [fingerprint(text)] : [fingerprint(text), group]) {
      if (!firstWith.has(key)) firstWith.set(key, row);
      const [a, b] = [root(row), root(firstWith.get(key) as number)];
      parent[Math.max(a, b)] = Math.min(a, b);
    }
  }
  return parent.map((_, row) => root(row));
}

/** Deals rows into `folds` parts, keeping clusters whole and spreading each label and language evenly. */
export function assignFolds(rows: readonly Row[], folds: number, random: Random): Int32Array {
  const clusters = clusterRows(rows);
  const sizes = new Int32Array(rows.length);
  for (const cluster of clusters) sizes[cluster]++;
  const foldOfCluster = new Int32Array(rows.length);
  const filledByStratum = new Map<string, number[]>();
  for (const cluster of shuffle(
    clusters.filter((first, row) => first === row),
    random,
  )) {
    const stratum = `${rows[cluster].lang} ${rows[cluster].label}`;
    const filled = filledByStratum.get(stratum) ?? new Array<number>(folds).fill(0);
    filledByStratum.set(stratum, filled);
    // Fold 0 fills last, so that holding it back never takes a label's only row.
    const fold = filled.lastIndexOf(Math.min(...filled));
    filled[fold] += sizes[cluster];
    foldOfCluster[cluster] = fold;
  }
  return clusters.map((cluster) => foldOfCluster[cluster]);
}

/** Sets aside about `share` of the rows. */
export function holdBack<R extends Row>(rows: readonly R[], share: number, random: Random): { kept: R[]; held: R[] } {
  const folds = assignFolds(rows, Math.round(1 / share), random);
  return { kept: rows.filter((_, row) => folds[row] !== 0), held: rows.filter((_, row) => folds[row] === 0) };
}
