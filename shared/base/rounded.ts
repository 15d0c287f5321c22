// Short numbers are quicker to write as JSON, and the weights hold no more precision than this.
export const rounded = (value: number): number => Math.floor(value * 1e6 + 0.5) / 1e6;
