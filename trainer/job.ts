import type { Bundle } from '../shared/bundle/bundle.ts';
import type { Method } from '../shared/bundle/manifest.ts';
import type { Example, Unlabelled } from '../shared/files/row.ts';
import type { Draft } from './bundle/draft.ts';
import type { Progress } from './progress.ts';

/** Everything that a task's trainer is given. */
export interface Job {
  /** Empty when `from` is only being adapted to unlabelled text. */
  examples: readonly Example[];
  unlabelled: readonly Unlabelled[];
  from?: Bundle;
  method: Method;
  /** Candidate sentiment words, for the paper's method. */
  lexicon?: readonly string[];
  seed: number;
  progress: Progress;
}

/** Learns a model, and reports its held-back scores per language in the draft's `metrics`. */
export type Trainer = (job: Job) => Promise<Draft>;
