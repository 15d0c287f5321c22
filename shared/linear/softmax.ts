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

/** A linear SVM over several views side by side is the sum of its parts; the mean keeps one view's scale. */
export const meanOfViews = (views: Float64Array[]): Float64Array =>
  views[0].map((_, label) => views.reduce((sum, view) => sum + view[label], 0) / views.length);
