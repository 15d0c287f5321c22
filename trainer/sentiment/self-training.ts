import { softmax } from '../../shared/softmax.ts';
import { argmax, groupBy } from '../arrays.ts';
import { type Random, shuffle } from '../learning/random.ts';
import type { Progress } from '../progress.ts';
import { calibratedLogits } from './calibrate.ts';
import type { Fit } from './fit.ts';
import type { Learner } from './learner.ts';
import { NO_LABEL } from './views.ts';

const P = ((globalThis as any).S ??= {});

export function estimateMix(logits: readonly Float64Array[]): Float64Array {
  let mix = logits[0].map(() => 1 / logits[0].length);
  for (let step = 0; step < 50; step++) {
    const next = mix.map(() => 1e-3);
    for (const own of logits) {
      const posterior = own.map((logit, k) => logit + Math.log(mix[k]));
      softmax(posterior);
      for (let k = 0; k < next.length; k++) next[k] += posterior[k];
    }
    mix = next.map((count) => count / logits.length);
  }
  return mix;
}

export function selfTrain(
  learner: Learner,
  known: Int32Array,
  fitFor: (language: string) => Fit,
  random: Random,
  progress: Progress,
): Int32Array {
  const { views } = learner.design;
  const rows = [...views.keys()].filter((row) => views[row].label === NO_LABEL);
  const items = shuffle([...groupBy(rows, (row) => views[row].item).values()], random);
  const { cost, weights, calibrationOf } = fitFor(views[rows[0]].lang);
  const halves = [0, 1].map((half) => items.filter((_, at) => at % 2 === half));
  const guess = (part: number[][], weights: Float32Array, share: number, labels: Int32Array): void => {
    const marginsOf = learner.marginsUnder(weights);
    const logits = part.map((item) => {
      const each = item.map((row) =>
        calibratedLogits(marginsOf(row), {
          scale: calibrationOf(views[row].lang).scale * (P.temp ?? 1),
          bias: new Array(learner.classes).fill(0),
        }),
      );
      return each[0].map((_, k) => each.reduce((sum, own) => sum + own[k], 0) / each.length);
    });
    const mix = P.even ? logits[0].map(() => 0.5) : estimateMix(logits);
    const posteriors = logits.map((own) => {
      const p = own.map((logit, k) => logit + (P.prior ?? 1) * Math.log(mix[k]));
      softmax(p);
      return p;
    });
    P.log?.(mix, weights, learner);
    for (const [label, members] of groupBy(part.keys(), (at) => argmax(posteriors[at]))) {
      members.sort((a, b) => posteriors[b][label] - posteriors[a][label]);
      for (const at of members.slice(0, share * members.length)) for (const row of part[at]) labels[row] = label;
    }
  };
  const shares: number[] = P.shares ?? [0.4, 0.5, 0.6, 0.7, 0.8, 0.8];
  let current = weights;
  const step = progress.start('Self-training', shares.length);
  for (const [round, share] of shares.entries()) {
    const labels = known.slice();
    guess(P.whole ? items : halves[round % 2], current, share, labels);
    current = learner.fit(labels, cost);
    step.advance();
  }
  step.done();
  const labels = known.slice();
  guess(items, current, shares.at(-1) as number, labels);
  return labels;
}
