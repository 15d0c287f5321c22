import { argmax, groupBy } from '../../arrays.ts';
import type { Targets } from '../svms.ts';
import { estimateMix } from './label-mix.ts';
import type { Stream } from './streams.ts';

const NO_LABEL = -1;
/** The commonest label keeps its lead in guesses over the next only to this power: nine to one becomes under four to one. */
const LEAD_POWER = 0.6;

/** Gives each label to the texts that most clearly have it, up to `share` of as many as the mix leads us to expect. */
export function guessLabels(logits: readonly Float64Array[], share: number, mix = estimateMix(logits)): Int32Array {
  const guesses = new Int32Array(logits.length).fill(NO_LABEL);
  const rarestFirst = [...mix.keys()].sort((a, b) => mix[a] - mix[b]);
  for (const label of rarestFirst) {
    const leads = logits.map((own) => own[label] - own[argmax(own.with(label, -Infinity))]);
    const free = [...guesses.keys()].filter((at) => guesses[at] === NO_LABEL).sort((a, b) => leads[b] - leads[a]);
    for (const at of free.slice(0, Math.round(share * mix[label] * logits.length))) guesses[at] = label;
  }
  return guesses;
}

/** Drops the commonest label's last guesses. Left to swamp the others, it would claim every word that is merely new. */
export function thinMajority(guesses: Int32Array): Int32Array {
  const groups = [...groupBy(guesses.keys(), (at) => guesses[at])].filter(([label]) => label !== NO_LABEL);
  const [most = [], next = []] = groups.map(([, members]) => members).sort((a, b) => b.length - a.length);
  for (const at of most.slice(Math.ceil(next.length * (most.length / next.length) ** LEAD_POWER)))
    guesses[at] = NO_LABEL;
  return guesses;
}

/** Writes each guess into `targets`, for the text's translations and excerpts too. */
export function addGuesses(targets: Targets[number][], stream: Stream, guesses: Int32Array): void {
  for (const [at, label] of guesses.entries())
    if (label !== NO_LABEL) for (const row of stream[at]) targets[row] = [label];
}
