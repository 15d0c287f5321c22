import type { Draft } from '../../bundle/draft.ts';
import { USUAL_SCALE } from '../../maths/calibration.ts';
import type { Random } from '../../maths/random.ts';
import type { Progress } from '../../progress.ts';
import { Design } from './design.ts';
import { sentimentFiles } from './export.ts';
import { type Fit, fitBest } from './fit.ts';
import { GUESS_WEIGHT, Learner } from './learner.ts';
import type { Lexis } from './lexis.ts';
import type { Prepared } from './prepare.ts';
import { prune } from './prune.ts';
import { selfTrain } from './self-training.ts';
import { inTable } from './space.ts';
import { NO_LABEL } from './views.ts';

/** A model as it goes through the steps of training. It starts with C chosen on the held-back rows. */
export class Training {
  private lexes: Lexis[];
  private learner: Learner;
  /** The label that each view is learned with, if any. */
  private known: Int32Array;
  private direct: Fit;
  /** For an earlier model's languages that have no rows: only its logits and embeddings reach them, so those do alone. */
  private carried: Fit | undefined;
  private readonly taught: Set<string>;

  constructor(
    private readonly prepared: Prepared,
    private readonly random: Random,
    private readonly progress: Progress,
  ) {
    const { views, options } = prepared;
    this.lexes = prepared.lexes;
    this.learner = this.newLearner();
    this.known = Int32Array.from(views, (view) => (view.isHeld ? NO_LABEL : view.label));
    this.taught = new Set(views.filter((view) => view.label !== NO_LABEL).map(({ lang }) => lang));
    this.direct = this.fit(options.costs, true);
    this.carried = this.carry(options.costs);
  }

  adapt(): void {
    const { views } = this.prepared;
    // A smaller C leans on many weak clues, and less on the words that the guesses were made from.
    const cost = this.direct.cost / GUESS_WEIGHT;
    this.known = selfTrain(
      this.learner,
      this.known,
      cost,
      (language) => this.fitFor(language),
      this.random,
      this.progress,
    );
    const guessed = new Set(
      views.filter((view, row) => view.label === NO_LABEL && this.known[row] !== NO_LABEL).map(({ lang }) => lang),
    );
    for (const language of guessed) this.taught.add(language);
    if (guessed.size > 0) this.direct = this.fit([cost], true);
  }

  prune(): void {
    const { budget } = this.prepared.options;
    if (this.lexes.every(({ terms }) => terms.length <= budget)) return;
    this.lexes = this.lexes.map((lexis, at) =>
      prune(lexis, this.learner.design.modelOf(at, this.direct.weights), budget),
    );
    this.learner = this.newLearner();
    this.direct = this.fit([this.direct.cost], true);
    this.carried &&= this.carry([this.carried.cost]);
  }

  /** Keeps the calibration, since no rows are left to make another. */
  learnHeldRows(): void {
    const { learner, direct, carried } = this;
    const { views } = this.prepared;
    const step = this.progress.start('Learning from all rows', 1);
    const all = this.known.map((label, row) => (views[row].isHeld ? views[row].label : label));
    direct.weights = learner.fit(all, direct.cost);
    if (carried?.cost) carried.weights = learner.fit(all, carried.cost, { usesSparse: false });
    step.done();
  }

  draft(): Draft {
    const { labels, options } = this.prepared;
    const languages = this.lexes.map(({ language }) => language);
    const models = languages.map((language, at) => {
      const { weights, calibrationOf } = this.fitFor(language);
      return { ...this.learner.design.modelOf(at, weights), calibration: calibrationOf(language) };
    });
    return {
      description: {
        task: 'sentiment',
        method: 'default',
        labels,
        languages,
        features: options.settings,
        metrics: [],
        sources: [],
      },
      files: sentimentFiles(models),
    };
  }

  /** With labels that the earlier model has, those languages stay as they were: rows in another can only blur them. */
  private carry(costs: readonly number[]): Fit | undefined {
    const { start, labels } = this.prepared;
    if (!start?.knows(labels)) return start && this.fit(costs, false);
    const calibration = { scale: USUAL_SCALE, bias: labels.map(() => 0) };
    return { cost: 0, weights: start.prior(this.learner.design, labels), calibrationOf: () => calibration };
  }

  private fitFor(language: string): Fit {
    return this.carried && !this.taught.has(language) ? this.carried : this.direct;
  }

  private fit(costs: readonly number[], usesSparse: boolean): Fit {
    return fitBest(this.learner, this.known, costs, usesSparse, this.progress);
  }

  private newLearner(): Learner {
    const { labels, views, space, start, options } = this.prepared;
    const inputs = this.lexes.map((lexis, at) => ({
      lexis,
      embeddings: inTable(space[at], lexis),
      inherited: start?.inherit(lexis),
    }));
    const design = new Design(inputs, views, this.progress);
    return new Learner(design, labels.length, options, this.random, start?.prior(design, labels));
  }
}
