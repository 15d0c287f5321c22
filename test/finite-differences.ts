import { expect } from 'vitest';

/** Checks each entry of a gradient against the central difference of a loss that reads `parameters`. */
export function expectGradient(loss: () => number, parameters: Float32Array, gradient: ArrayLike<number>): void {
  expect(gradient.length).toBe(parameters.length);
  for (const [at, value] of parameters.entries()) {
    const [[above, up], [below, down]] = [1e-3, -1e-3].map((step) => {
      parameters[at] = value + step;
      return [loss(), parameters[at]];
    });
    parameters[at] = value;
    expect(gradient[at]).toBeCloseTo((above - below) / (up - down), 3);
  }
}
