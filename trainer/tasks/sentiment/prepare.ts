import { InputError } from '../../../shared/base/errors.ts';
import { groupBy } from '../../arrays.ts';
import type { Job } from '../../job.ts';
import type { Random } from '../../maths/random.ts';
import { holdBack } from '../../pipeline/hold-back.ts';
import { MIN_DOCUMENTS } from '../../privacy.ts';
import { Lexis } from './lexis.ts';
import type { SentimentOptions } from './options.ts';
import { type Embeddings, learnSpace, viewsToEmbed } from './space.ts';
import { Start } from './start.ts';
import { type View, viewsOf, type WeightedExample } from './views.ts';

/** The bytes of `model.onnx` that are left for sparse features, and what one costs. */
const GRAPH_BYTES = 12e6;
const rowBytes = (labels: number): number => 4 + 2 * labels;

/** All that comes before the SVM. */
export interface Prepared {
  labels: string[];
  held: WeightedExample[];
  views: View[];
  lexes: Lexis[];
  space: Embeddings[];
  start?: Start;
  options: SentimentOptions;
}

/** Holds rows back, chooses each language's features, and learns the embeddings. */
export async function prepare(job: Job, labels: string[], chosen: SentimentOptions, random: Random): Promise<Prepared> {
  const { progress } = job;
  const examples: readonly WeightedExample[] = job.examples;
  const split = holdBack(
    examples.filter(({ isEntry }) => !isEntry),
    chosen.heldShare,
    random,
  );
  const kept = split.kept.concat(examples.filter(({ isEntry }) => isEntry));
  const unlabelled = job.unlabelled.map(({ text, lang, translation }) => ({ text, lang, translation }));
  const views = [
    ...viewsOf(kept, labels, 0),
    ...viewsOf(split.held, labels, kept.length, true),
    ...viewsOf(unlabelled, labels, examples.length),
  ];
  const parallel = viewsOf(chosen.parallel, labels, examples.length + unlabelled.length);
  const byLanguage = groupBy([...views, ...parallel], (view) => view.lang);
  const languages = [...new Set([...byLanguage.keys(), ...(job.from?.manifest.languages ?? [])])].sort();

  const room = Math.floor(GRAPH_BYTES / rowBytes(labels.length) / languages.length);
  const start = job.from && (await Start.open(job.from, Math.floor(room * 0.7)));
  if (start && start.rows > 0.9 * room * languages.length) {
    throw new InputError(
      `${labels.length} labels in ${languages.length} languages would make model.onnx too large to deploy. ` +
        'Start from fewer languages, which `crosstone export --languages` gives.',
    );
  }
  const options = {
    ...chosen,
    ...start?.optionsFor(labels, examples.length),
    budget: Math.min(chosen.budget, start ? Math.floor(room * 0.4) : room),
  };

  const lexes: Lexis[] = [];
  const step = progress.start('Choosing features', languages.length);
  for (const language of languages) {
    lexes.push(
      await Lexis.learn(language, byLanguage.get(language) ?? [], options, start?.languages.get(language)?.table),
    );
    step.advance();
  }
  step.done();
  if (!start && !lexes.some(({ terms }) => terms.some(({ name }) => name))) {
    throw new InputError(
      `These rows are too few to learn from: no word stands in ${MIN_DOCUMENTS} of them. Add rows, or start --from a model.`,
    );
  }
  const space = await learnSpace({
    lexes,
    views: viewsToEmbed([...views.filter(({ isHeld, isNegated }) => !isHeld && !isNegated), ...parallel]),
    classes: labels.length,
    dimensions: options.dimensions,
    supervision: options.supervision,
    earlier: start?.embeddings,
    random,
    progress,
  });
  return { labels, held: split.held, views, lexes, space, start, options };
}
