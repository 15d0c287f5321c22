import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { RESULTS } from '../../scripts/results-folder.ts';
import type { Script } from '../../scripts/run-named.ts';
import { InputError } from '../../shared/base/errors.ts';
import { startBackend } from '../../trainer/papers/zhou/backend.ts';
import { terminalProgress } from '../../trainer/progress.ts';
import { differences } from './sentiment/differences.ts';
import { readDomains } from './sentiment/domain.ts';
import { dimensions, mainResults, representations, type Section } from './sentiment/figures.ts';
import { losses } from './sentiment/losses.ts';
import { parallelCorpus } from './sentiment/parallel-corpus.ts';
import { sharedRuns } from './sentiment/runs.ts';

async function* paper(data: string): AsyncGenerator<Section> {
  yield {
    text:
      'Accuracy in percent on the Chinese test reviews of NLP&CC 2013, 4,000 in each category, from English labels ' +
      'only and one seed. Unless a row says otherwise, d = 50, ν = 0.2, and the test reviews come with their ' +
      'translations. [The method](../embeddings.md) discusses these figures.',
  };
  await startBackend(terminalProgress);
  const domains = await readDomains(data);
  const runs = sharedRuns(domains);
  yield mainResults(runs);
  yield representations(runs);
  yield dimensions(runs);
  yield parallelCorpus(data, domains, runs);
  yield differences(domains, runs);
}

async function* otherTranslation(data: string): AsyncGenerator<Section> {
  yield { text: 'The main results of [the reproduction](sentiment-paper.md), on `nlpcc2013-clsc-mt2016`.' };
  await startBackend(terminalProgress);
  yield mainResults(sharedRuns(await readDomains(data, 'nlpcc2013-clsc-mt2016')));
}

async function* eachLoss(data: string): AsyncGenerator<Section> {
  yield losses(data);
}

const PARTS = new Map([
  ['paper', { file: 'sentiment-paper.md', title: 'Zhou et al. (2015): results', sections: paper }],
  [
    'mt2016',
    {
      file: 'sentiment-paper-mt2016.md',
      title: 'Zhou et al. (2015) with another translation',
      sections: otherTranslation,
    },
  ],
  ['losses', { file: 'embedding-losses.md', title: 'The default embeddings: what each loss adds', sections: eachLoss }],
]);

export const run: Script = async (data, parts) => {
  for (const name of parts.length > 0 ? parts : PARTS.keys()) {
    const part = PARTS.get(name);
    if (!part) throw new InputError(`There is no part "${name}". Choose from: ${[...PARTS.keys()].join(', ')}.`);
    const page = [`# ${part.title}`, `Written by \`npm run reproduce -- sentiment ${name} --data DIR\`.`];
    await mkdir(RESULTS, { recursive: true });
    for await (const { text, plots = {} } of part.sections(data)) {
      console.log(`${text}\n`);
      page.push(text);
      for (const [file, svg] of Object.entries(plots)) await writeFile(join(RESULTS, file), svg);
    }
    await writeFile(join(RESULTS, part.file), `${page.join('\n\n')}\n`);
  }
};
