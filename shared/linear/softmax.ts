/** Turns logits into probabilities in place, and returns the index of the largest. */
export function softmax(values: Float64Array): number {
  let best = 0;
  for (let k = 1; k < values.length; k++) if (values[k] > values[best]) best = k;
  const top = values[best];
  let total = 0;
  for (let k = 0; k < values.length; k++) {
    values[k] = k === best ? 1 : Math.exp(values[k] - top);
    total += values[k];
  }
  for (let k = 0; k < values.length; k++) values[k] /= total;
  return best;
}

export const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

/** The same for labels that do not exclude each other. */
export function sigmoids(values: Float64Array): number {
  let best = 0;
  for (let k = 1; k < values.length; k++) if (values[k] > values[best]) best = k;
  for (let k = 0; k < values.length; k++) values[k] = sigmoid(values[k]);
  return best;
}

/** A linear SVM over several views side by side is the sum of its parts; the mean keeps one view's scale. */
export function meanOfViews(views: readonly { logits: Float64Array; weight: number }[]): Float64Array {
  const total = views.reduce((sum, { weight }) => sum + weight, 0);
  return views[0].logits.map((_, k) => views.reduce((sum, { logits, weight }) => sum + weight * logits[k], 0) / total);
}
