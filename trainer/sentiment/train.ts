import { groupBy } from '../arrays.ts';
import type { Draft } from '../bundle/draft.ts';
import { measureDraft } from '../evaluation/measure.ts';
import type { Job } from '../job.ts';
import { seededRandom } from '../learning/random.ts';
import { sentimentFiles } from './export.ts';
import { type Fit, fitBest } from './fit.ts';
import type { Learner } from './learner.ts';
import { defaultOptions, type SentimentOptions } from './options.ts';
import { learnerFor, type Prepared, prepare } from './prepare.ts';
import { prune } from './prune.ts';
import { selfTrain } from './self-training.ts';
import { NO_LABEL } from './views.ts';

/**
 * The default method: one SVM for all languages, over shared embeddings and each language's words and phrases.
 * It is chosen, calibrated and scored on held-back rows, and then learns from those too.
 */
export async function trainSentiment(job: Job, overrides: Partial<SentimentOptions> = {}): Promise<Draft> {
  const { examples, from, progress } = job;
  const random = seededRandom(job.seed);
  const labels =
    examples.length > 0 ? [...new Set(examples.map(({ label }) => label))].sort() : (from?.manifest.labels ?? []);
  const prepared = await prepare(job, labels, { ...defaultOptions(labels), ...overrides }, random);
  const { views, options, held, start } = prepared;
  let known: Int32Array = Int32Array.from(views, (view) => (view.isHeld ? NO_LABEL : view.label));

  let learner = learnerFor(prepared, job, random);
  let direct = fitBest(learner, known, options.costs, true, progress);
  if (prepared.lexes.some(({ terms }) => terms.length > options.budget)) {
    prepared.lexes = prepared.lexes.map((lexis, at) =>
      prune(lexis, learner.design.modelOf(at, direct.weights), options.budget),
    );
    learner = learnerFor(prepared, job, random);
    direct = fitBest(learner, known, [direct.cost], true, progress);
  }

  // A language with no rows is reached only through the embeddings and the earlier model, so those must do alone.
  const carried = start && fitBest(learner, known, options.costs, false, progress);
  const taught = new Set(views.filter((view) => view.label !== NO_LABEL).map(({ lang }) => lang));
  const fitFor = (language: string): Fit => (carried && !taught.has(language) ? carried : direct);

  if (job.unlabelled.length > 0) {
    known = selfTrain(learner, known, fitFor, random, progress);
    for (const { lang } of job.unlabelled) taught.add(lang);
    direct = fitBest(learner, known, [direct.cost], true, progress);
  }

  const trial = draftOf(prepared, learner, fitFor);
  const bySource = [...groupBy(held, ({ source }) => (source ? `held back from ${source}` : 'held back'))];
  const metrics = (await Promise.all(bySource.map(([set, rows]) => measureDraft(trial, rows, set)))).flat();

  const step = progress.start('Learning from all rows', 1);
  const all = known.map((label, row) => (views[row].isHeld ? views[row].label : label));
  direct.weights = learner.fit(all, direct.cost);
  if (carried) carried.weights = learner.fit(all, carried.cost, false);
  const draft = draftOf(prepared, learner, fitFor);
  step.done();
  return { ...draft, description: { ...draft.description, metrics } };
}

function draftOf({ labels, lexes, options }: Prepared, { design }: Learner, fitFor: (language: string) => Fit): Draft {
  const languages = lexes.map(({ language }) => language);
  const models = languages.map((language, at) => {
    const { weights, calibrationOf } = fitFor(language);
    return { ...design.modelOf(at, weights), calibration: calibrationOf(language) };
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
