// How unlike its rows a text must be for a model to call it unfamiliar.
import { leadOf } from '../../../shared/space/familiarity.ts';
import type { Limits } from '../../../shared/space/scorer.ts';
import { groupBy } from '../../arrays.ts';
import type { Sample } from '../../pipeline/samples.ts';
import type { Judged, Linear } from '../../pipeline/task.ts';
import type { TextReader } from './reader.ts';

const REFUSED_SHARE = 0.035;
/** With fewer held-back rows, even the least familiar of them is too high a limit. */
const LEAST_ROWS = 40;
/** Labels lead by less in a language without rows. On dev rows, under 5% of any fell to this share of a typical lead. */
const CARRIED_SHARE = 0.15;
/** How far the stored weights may move a lead, in log-odds. */
const ROUNDING = 0.5;

/** A figure that at most REFUSED_SHARE of such texts fall below, with a deviation to spare for chance. */
function limitOf(figures: number[]): number {
  const expected = REFUSED_SHARE * figures.length;
  return figures.sort((a, b) => a - b)[Math.max(0, Math.floor(expected - Math.sqrt(expected)))];
}

const rounded = (figure: number): number => Math.floor(figure * 100) / 100;

export function limitsOf(reader: TextReader, judged: readonly Judged[]): Limits {
  const written = judged
    .filter(({ sample }) => sample.kind === 'written')
    .map(({ sample, probabilities }) => ({
      sample,
      lead: leadOf(probabilities.map((each) => Math.log(each + 1e-300))),
    }));
  const measured = [...groupBy(written, ({ sample }) => sample.lang)].filter(([, { length }]) => length >= LEAST_ROWS);
  const familiarity = measured.map(([language, own]) => [
    language,
    rounded(limitOf(own.map(({ sample, lead }) => reader.familiarityOf(sample, lead)))),
  ]);
  const typical = written.map((each) => each.lead).sort((a, b) => a - b)[written.length >> 1];
  const lead = written.length < LEAST_ROWS ? 0 : rounded(CARRIED_SHARE * typical);
  return { familiarity: Object.fromEntries(familiarity), lead };
}

function logitsOf(reader: TextReader, { bias, head, weightsOf }: Linear, sample: Sample): number[] {
  const features = reader.read(sample);
  const logits = [...bias];
  for (const [d, value] of reader.dense(features).entries())
    for (let k = 0; k < logits.length; k++) logits[k] += value * head[d * logits.length + k];
  for (let at = 0; at < features.count; at++)
    for (const [k, weight] of weightsOf(features.ids[at]).entries()) logits[k] += features.values[at] * weight;
  return logits;
}

/** An earlier model's limits, lowered as far as it takes for each correction to get its label. */
export function admitting(corrections: readonly Sample[], earlier: Limits, reader: TextReader, model: Linear): Limits {
  const limits = structuredClone(earlier);
  for (const sample of corrections) {
    const lead = rounded(leadOf(logitsOf(reader, model, sample)) - ROUNDING);
    const least = limits.familiarity[sample.lang];
    if (least === undefined) limits.lead = Math.min(limits.lead, lead);
    else limits.familiarity[sample.lang] = Math.min(least, rounded(reader.familiarityOf(sample, lead)));
  }
  return limits;
}
