interface Described {
  task: string;
  labels: readonly string[];
}

/** The place of a label among a model's, in any case, or -1. */
export const placeOf = ({ labels }: Described, wanted: string): number =>
  labels.findIndex((label) => label.toLowerCase() === wanted);

/** Whether a model's answers can have aspects. */
export const hasAspects = (model: Described): boolean =>
  model.task === 'sentiment' && placeOf(model, 'positive') >= 0 && placeOf(model, 'negative') >= 0;
