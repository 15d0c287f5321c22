import { groupBy, mean } from '../../../trainer/arrays.ts';
import { count, markdownTable } from '../../../trainer/format/markdown.ts';
import { lineChart } from '../../../trainer/format/plot.ts';
import { terminalProgress } from '../../../trainer/progress.ts';
import { beside, isCommonWord, meanRuns, nameOf, plain, signed, withSpread } from './paper-figures.ts';
import { claimsOf, gridOf, multilingualRuns, runsOf, runTrial, type Split, type Trial } from './paper-trial.ts';
import { ACCURACIES, GAINS, TOP_FEATURES } from './published.ts';

function featureChart({ experiments, pairs }: Trial): string {
  const byGain = pairs.toSorted((a, b) => b.gain - a.gain);
  const shown = new Set([byGain[0], byGain[pairs.length - 1], pairs.toSorted((a, b) => b.k - a.k)[0]]);
  return lineChart({
    title: 'Accuracy against the number of features',
    x: { label: 'Top features used' },
    y: { label: 'Accuracy' },
    series: [...shown].map(({ source, target, ranking, k }) => ({
      name: `${source} → ${target}`,
      points: ranking.map((_, last) => ({
        x: last + 1,
        y: experiments.accuracy(source, target, ranking.slice(0, last + 1)),
        label: last + 1 === k ? `k = ${k}` : undefined,
      })),
    })),
  });
}

export async function reproducePaper(splits: readonly Split[]): Promise<Record<string, string>> {
  const step = terminalProgress.start('Splits', splits.length);
  const trials = splits.map((split) => {
    const trial = runTrial(split);
    step.advance();
    return trial;
  });
  step.done();

  const [first] = trials;
  const [accuracies, withoutWords] = [runsOf(trials, 'accuracy'), runsOf(trials, 'withoutWords')];
  const ks = trials.flatMap(({ pairs }) => pairs.map(({ k }) => k)).sort((a, b) => a - b);
  const top = [
    ...groupBy(
      trials.flatMap(({ experiments }) => experiments.overallRanking()),
      ({ id }) => id,
    ),
  ]
    .map(([id, runs]) => ({ id, gain: mean(runs.map(({ gain }) => gain)) }))
    .sort((a, b) => b.gain - a.gain)
    .slice(0, TOP_FEATURES.length);
  const commonWords = top.filter(({ id }) => isCommonWord(id)).length;

  const report = `# Petrenz and Webber's experiments on our corpus

Written by \`npm run reproduce -- genre paper --data DIR\`. The ${count(splits[0].kept.length + splits[0].held.length)} documents are split by group into a training and a
test half, ${splits.length} times. A figure is the mean ± the standard deviation over those splits, with the paper's in brackets.
${first.experiments.features.length} of the 78 features vary in every language.

## Table 1: accuracy by training and test language

${beside([...gridOf(trials, accuracies), multilingualRuns(trials)], ACCURACIES)}

The ± covers only the choice of documents. Single cells depend more on the ${first.experiments.features.filter(isCommonWord).length} common-word features, which pair the nth
commonest word of one language with that of another, related or not. Without them a cell moves by up to
${plain(Math.max(...withoutWords.map((runs, at) => Math.abs(mean(runs) - mean(accuracies[at])))))}, and the mean of the single-language cells goes from ${withSpread(meanRuns(accuracies))} to ${withSpread(meanRuns(withoutWords))}.

## Table 2: the gain from selecting features on six other languages

${beside(gridOf(trials, runsOf(trials, 'gain')), GAINS, signed)}

## Figure 3: accuracy against the number of features

The pairs that gained most, lost most and kept the most features in the first split.

![Accuracy against the number of features](genre-features.svg)

## The top 15 features

${markdownTable(
  ['Rank', 'Ours', 'Information gain, bits', "The paper's"],
  top.map(({ id, gain }, rank) => [rank + 1, nameOf(id), gain.toFixed(3), TOP_FEATURES[rank]]),
)}

## The paper's conclusions

${claimsOf(trials)}
- Few features suffice (k from 13 to 23): our k runs from ${ks[0]} to ${ks.at(-1)}, with a median of ${ks[ks.length >> 1]}.
- No common-word frequency is in the top 15: ours has ${commonWords}. **${commonWords === 0 ? 'Holds' : 'Does not hold'}.**
- ${top.filter(({ id }) => TOP_FEATURES.includes(nameOf(id))).length} of the paper's top 15 are in ours.
`;
  return { 'genre-paper.md': report, 'genre-features.svg': featureChart(first) };
}
