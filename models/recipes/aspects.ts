import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import { ASPECTS } from '../../shared/bundle/names.ts';
import { trainAspects } from '../../trainer/aspects/train.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { openSpace, trainingReviews } from './aspects/corpus.ts';
import { TAGGED_SOURCES, taggedWords } from './aspects/tagged.ts';

const PASSES = 3;
const M_ABSA = { name: 'm-absa', credit: 'Wu et al. 2025', terms: 'None stated' };

const CARD = `
It also derives from [the word space](../space/README.md), and works only with the version that its \`model.json\` names.

## Accuracy

See [docs/results/aspects.md](../../docs/results/aspects.md). Rebuild with \`npm run rebuild -- aspects --data DIR\`.
`;

export const run: Script = async (data) => {
  const reviews = trainingReviews(data);
  const sources = [{ ...M_ABSA, rows: new Set(reviews).size }, ...TAGGED_SOURCES];
  const draft = await trainAspects(reviews, taggedWords(data), await openSpace(), PASSES, sources);
  writeBundle(join(PACKAGE_ROOT, 'models', ASPECTS), draft, { card: CARD });
};
