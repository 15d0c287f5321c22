interface Described {
  task: string;
  labels: readonly string[];
}

/** The place of `positive` or `negative` among a model's labels, or -1. */
export const sideOf = ({ labels }: Described, side: string): number =>
  labels.findIndex((label) => label.toLowerCase() === side);

/** Whether a model's answers can have aspects. */
export const hasAspects = (model: Described): boolean =>
  model.task === 'sentiment' && sideOf(model, 'positive') >= 0 && sideOf(model, 'negative') >= 0;
