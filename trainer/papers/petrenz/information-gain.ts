const BINS = 10;

/** In bits. */
function entropy(counts: readonly number[], total: number): number {
  return counts.reduce((bits, count) => (count ? bits - (count / total) * Math.log2(count / total) : bits), 0);
}

/**
 * IG(Class, Feature) = H(Class) − H(Class | Feature), in bits. The feature is cut into `bins` ranges that hold about
 * equally many rows, and equal values are never parted.
 *
 * @example
 * informationGain([0.1, 0.2, 0.8, 0.9], [0, 0, 1, 1], 2); // 1
 */
export function informationGain(values: ArrayLike<number>, labels: readonly number[], bins: number = BINS): number {
  const rows = labels.length;
  const order = labels.map((_, row) => row).sort((a, b) => values[a] - values[b]);
  const overall: number[] = [];
  let inBin: number[] = [];
  let first = 0;
  let conditional = 0;
  for (const [at, row] of order.entries()) {
    for (const counts of [overall, inBin]) counts[labels[row]] = (counts[labels[row]] ?? 0) + 1;
    const size = at + 1 - first;
    if (at + 1 < rows && (size < rows / bins || values[order[at + 1]] === values[row])) continue;
    conditional += (size / rows) * entropy(inBin, size);
    inBin = [];
    first = at + 1;
  }
  return entropy(overall, rows) - conditional;
}
