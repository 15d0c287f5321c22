import { meanOfViews, softmax } from '../../../shared/linear/softmax.ts';
import { argmax, groupBy } from '../../arrays.ts';
import { type Random, shuffle } from '../../maths/random.ts';
import type { Progress } from '../../progress.ts';
import type { Fit } from './fit.ts';
import type { Learner } from './learner.ts';
import { NO_LABEL } from './views.ts';

/** The share of each label's expected texts that is trusted, round by round. */
const SHARES = [0.4, 0.5, 0.6, 0.7, 0.8, 0.8, 0.9, 0.9];
const LAST_SHARE = 0.9;
const ROUND_EPOCHS = 3;
/**
 * Margins are read as sharper than they are. Estimated from true probabilities, the mix would blow up any lean that
 * the model has on unfamiliar text; this way it errs toward an even mix, which does far less harm.
 */
const SHARPNESS = 6;
/** The commonest label keeps its lead in guesses over the next only to this power: nine to one becomes under four to one. */
const LEAD_POWER = 0.6;
/** With a longer lead, the rarer labels' guesses are too few to learn from, and often wrong. */
const LOPSIDED = 6;
/** For telling whether the mix is lopsided, it is better to err the other way. */
const WARY_SHARPNESS = 3.5;
/** With fewer rows, a handful of wrong guesses does more harm than the right ones do good. */
const MIN_ROWS = 200;

/** The mix of labels under which these logits are most likely (Saerens et al. 2002). */
export function estimateMix(logits: readonly Float64Array[]): Float64Array {
  const classes = logits[0].length;
  const posterior = new Float64Array(classes);
  let mix = new Float64Array(classes).fill(1 / classes);
  for (let step = 0; step < 30; step++) {
    const logMix = mix.map(Math.log);
    mix = new Float64Array(classes).fill(1e-9);
    for (const own of logits) {
      for (let k = 0; k < classes; k++) posterior[k] = own[k] + logMix[k];
      softmax(posterior);
      for (let k = 0; k < classes; k++) mix[k] += posterior[k] / logits.length;
    }
  }
  return mix;
}

/** Gives each label to the texts that most clearly have it, up to `share` of as many as the mix leads us to expect. */
export function guessLabels(logits: readonly Float64Array[], share: number): Int32Array {
  const mix = estimateMix(logits);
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

/**
 * Labels the unlabelled rows by the model's own guesses, refitting as it goes. The two halves of the text take turns,
 * so a guess is never made by a model that has just learned that very row. Returns `known` with the guesses added.
 */
export function selfTrain(
  learner: Learner,
  known: Int32Array,
  cost: number,
  fitFor: (language: string) => Fit,
  random: Random,
  progress: Progress,
): Int32Array {
  const { views } = learner.design;
  const rows = [...views.keys()].filter((row) => views[row].label === NO_LABEL);
  const byLanguage = groupBy(
    shuffle([...groupBy(rows, (row) => views[row].item).values()], random),
    ([row]) => views[row].lang,
  );

  /** A row's translations are further views of it. */
  const logitsOf = (items: number[][], weights: Float32Array, sharpness = SHARPNESS): Float64Array[] => {
    const marginsOf = learner.marginsUnder(weights);
    return items.map((item) => meanOfViews(item.map(marginsOf)).map((margin) => sharpness * margin));
  };
  for (const [language, items] of byLanguage) {
    const [most, next] = estimateMix(logitsOf(items, fitFor(language).weights, WARY_SHARPNESS))
      .sort()
      .reverse();
    if (items.length >= MIN_ROWS && most < LOPSIDED * next) continue;
    const cause = items.length < MIN_ROWS ? `has fewer than ${MIN_ROWS} rows` : 'seems to be nearly all of one label';
    progress.note(`The unlabelled ${language} text ${cause}, so it only widens the vocabulary and the embeddings.`);
    byLanguage.delete(language);
  }
  if (byLanguage.size === 0) return known;

  const withGuesses = (isChosen: (at: number) => boolean, share: number, weights?: Float32Array): Int32Array => {
    const labels = known.slice();
    for (const [language, all] of byLanguage) {
      const items = all.filter((_, at) => isChosen(at));
      if (items.length === 0) continue;
      const guesses = thinMajority(guessLabels(logitsOf(items, weights ?? fitFor(language).weights), share));
      for (const [at, label] of guesses.entries()) for (const row of items[at]) labels[row] = label;
    }
    return labels;
  };

  let weights: Float32Array | undefined;
  const step = progress.start('Self-training', SHARES.length);
  for (const [round, share] of SHARES.entries()) {
    weights = learner.fit(
      withGuesses((at) => at % 2 === round % 2, share, weights),
      cost,
      { epochs: ROUND_EPOCHS },
    );
    step.advance();
  }
  step.done();
  return withGuesses(() => true, LAST_SHARE, weights);
}
