import { join } from 'node:path';
import { locate } from '../../library/locate.ts';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { Source } from '../../shared/bundle/manifest.ts';
import type { Draft } from '../../trainer/bundle/draft.ts';
import { subsetOf } from '../../trainer/bundle/subset.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { train } from '../../trainer/pipeline/train.ts';
import { terminalProgress as progress } from '../../trainer/progress.ts';
import { sentiment } from '../../trainer/tasks/sentiment/task.ts';
import { cardSections } from './reviews/card.ts';
import { CORPORA } from './reviews/corpora.ts';
import { sentimentRows } from './reviews/rows.ts';
import { testMetrics } from './reviews/test-scores.ts';

const FOLDER = join(PACKAGE_ROOT, 'models', 'sentiment');

/** Chosen on rows held back from the train files. */
const OPTIONS = {
  budget: 75_000,
  costs: [0.2],
  denseWeight: 0.2,
  balance: 0.3,
  calibrationBalance: 0.5,
  parts: 10,
};

async function learn(data: string): Promise<Draft> {
  const { examples, glossary, news } = await sentimentRows(data, { progress });
  const job = { examples, unlabelled: [], quotes: true, seed: 1, progress };
  const draft = await train(sentiment, job, { ...OPTIONS, parallel: [...glossary, ...news] });
  const credited = ({ name, credit, terms }: Source): Source => ({
    name,
    rows: examples.filter(({ source }) => source === name).length,
    credit,
    terms,
  });
  draft.description.sources = [
    ...CORPORA.map(credited),
    { name: 'NTREX (embeddings only)', rows: news.length, credit: 'Federmann et al. 2022', terms: 'CC BY-SA 4.0' },
    {
      name: 'Written sentences and words (languages/)',
      credit: 'Model-written and model-labelled for crosstone',
      terms: 'MIT',
    },
    { name: 'Traditional Chinese characters', credit: 'OpenCC', terms: 'Apache 2.0' },
  ];
  return draft;
}

/** Rebuilds models/sentiment. The part `card` only scores the present weights again. */
export const run: Script = async (data, parts) => {
  const draft = parts.includes('card') ? await subsetOf(await Bundle.open(locate(FOLDER))) : await learn(data);
  // Scoring can fail for want of a file, and learning is slow, so the weights are saved first.
  writeBundle(FOLDER, draft);
  draft.description.metrics = await testMetrics(draft, data);
  writeBundle(FOLDER, draft, { card: await cardSections(draft, data) });
};
