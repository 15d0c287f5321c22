import type { Document } from '../../../models/recipes/common/documents.ts';
import { mean } from '../../../trainer/arrays.ts';
import { markdownTable } from '../../../trainer/format/markdown.ts';
import { seededRandom } from '../../../trainer/maths/random.ts';
import { holdBack } from '../../../trainer/pipeline/hold-back.ts';
import { balancedCorpus } from './balanced-corpus.ts';
import { PaperExperiments } from './paper-experiments.ts';
import { beside, meanRuns, withSpread } from './paper-figures.ts';
import { claimsOf, gridOf, multilingualRuns, runsOf, runTrial, type Trial } from './paper-trial.ts';
import { ACCURACIES, LANGUAGES } from './published.ts';

/** The most documents of a genre that these languages can all have, once translations are shared out among them. */
const ALL = { languages: LANGUAGES, size: 60 };
const LARGE = { languages: ['de', 'en', 'es', 'fr'], size: 190 };
/** Only these two have one source to a genre between them, as all of the paper's languages do. */
const ALIKE = { languages: ['en', 'fr'], size: 290, sources: /^(wmt|europarl|eurlex)/ };

function withinLanguages(corpus: readonly Document[]): number {
  const { kept, held } = holdBack(corpus, 0.2, seededRandom(1));
  const experiments = new PaperExperiments(kept, held);
  return mean(experiments.languages.map((language) => experiments.accuracy(language, language)));
}

export function reproduceBalanced(documents: readonly Document[], seeds: readonly number[]): Record<string, string> {
  const samplesOf = ({ languages, size, sources = /./ }: typeof ALL & { sources?: RegExp }): Document[][] => {
    const own = documents.filter(({ lang, source }) => languages.includes(lang) && sources.test(source));
    return seeds.map((seed) => balancedCorpus(own, size, seededRandom(seed)));
  };
  const samples = [ALL, LARGE, ALIKE].map(samplesOf);
  const within = samples.map((corpora) => withSpread(corpora.map(withinLanguages)));
  const [all, large] = samples.slice(0, 2).map((corpora) => corpora.map((kept) => runTrial({ kept, held: [] })));
  const alike = samples[2].map((kept) => new PaperExperiments(kept, []));
  const summaryOf = (trials: readonly Trial[]): string[] =>
    [
      meanRuns(runsOf(trials, 'accuracy')),
      trials.map(({ pairs }) => mean(pairs.map(({ accuracy, gain }) => accuracy + gain))),
      meanRuns(multilingualRuns(trials)),
    ].map((runs) => withSpread(runs));
  const ofAlike = alike.map((each) => mean([each.accuracy('en', 'fr'), each.accuracy('fr', 'en')]));

  const report = `# Petrenz and Webber's experiments on a balanced corpus

Written by \`npm run reproduce -- genre balanced --data DIR\`. As in the paper, each language has equally many news, speech and
legal documents, and no document stands beside its translation. The method and its settings are those of
[the experiments on the whole corpus](genre-paper.md). A figure is the mean ± the standard deviation over ${seeds.length} samples.

${markdownTable(
  [
    'Corpus',
    'Documents to a genre and language',
    'Within a language',
    'One training language',
    'With selected features',
    'Multilingual',
  ],
  [
    ['Eight languages', ALL.size, within[0], ...summaryOf(all)],
    [LARGE.languages.join(', '), LARGE.size, within[1], ...summaryOf(large)],
    ['en and fr, with the same sources in both', ALIKE.size, within[2], withSpread(ofAlike), '–', '–'],
    ["The paper's eight languages", '1,942', '–', '.950', '.966', '.975'],
  ],
)}

"Within a language" trains on four fifths of a language's documents and tests on the rest, which shows what the features can
do on this corpus when no language has to be crossed.

In the first two rows a genre's source differs from one language to the next: each has its own parliament, and most have their
own statutes. In the third it does not, which is the paper's other condition. Its sources are WMT, Europarl and EUR-Lex.

## Eight languages: accuracy by training and test language

The paper's figures are in brackets.

${beside([...gridOf(all, runsOf(all, 'accuracy')), multilingualRuns(all)], ACCURACIES)}

## The paper's conclusions

In eight languages:

${claimsOf(all)}

In ${LARGE.languages.join(', ')}, where four targets are too few for a sign test to show anything:

${claimsOf(large)}
`;
  return { 'genre-balanced.md': report };
}
