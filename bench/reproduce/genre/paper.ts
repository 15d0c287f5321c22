import { groupBy, mean, sum } from '../../../trainer/arrays.ts';
import { signTest } from '../../../trainer/evaluate/statistics.ts';
import { count, markdownTable } from '../../../trainer/format/markdown.ts';
import { lineChart } from '../../../trainer/format/plot.ts';
import { terminalProgress } from '../../../trainer/progress.ts';
import { PAPER_MEASURES } from '../../../trainer/tasks/genre/measures.ts';
import { runTrial, type Split, type Trial } from './paper-trial.ts';
import { ACCURACIES, GAINS, LANGUAGES, TOP_FEATURES } from './published.ts';

const plain = (figure: number): string => figure.toFixed(3).replace('0.', '.');
const signed = (figure: number): string => (figure < 0 ? '−' : '+') + plain(Math.abs(figure));
const nameOf = (id: number): string => PAPER_MEASURES[id].split(' | ')[1];
const isCommonWord = (id: number): boolean => nameOf(id).includes('common word');

/** One figure, as each split gave it. */
type Runs = number[];

function deviation(runs: Runs): number {
  const centre = mean(runs);
  return Math.sqrt(sum(runs.map((run) => (run - centre) ** 2)) / (runs.length - 1));
}

const withSpread = (runs: Runs, format = plain): string => `${format(mean(runs))} ±${plain(deviation(runs))}`;
const meanRuns = (figures: readonly Runs[]): Runs => figures[0].map((_, at) => mean(figures.map((runs) => runs[at])));

/** Our figures, with the paper's in brackets. A row of ours is undefined where source and target are the same. */
function beside(ours: (Runs | undefined)[][], theirs: number[][], format: (figure: number) => string): string {
  const cell = (runs: Runs, their: number): string => `${withSpread(runs, format)} (${format(their / 1000)})`;
  const rows = ours.map((row, source) => [
    LANGUAGES[source] ?? 'Multilingual',
    ...row.map((runs, target) => (runs ? cell(runs, theirs[source][target]) : '')),
    cell(meanRuns(row.filter((runs) => runs !== undefined)), mean(theirs[source].filter((_, target) => row[target]))),
  ]);
  return markdownTable(['Trained on', ...LANGUAGES, 'Mean'], rows);
}

function verdict(differences: readonly number[]): string {
  const [wins, losses] = [differences.filter((each) => each > 0).length, differences.filter((each) => each < 0).length];
  const p = signTest(wins, losses);
  return `${wins} wins and ${losses} losses (sign test, p = ${p.toPrecision(2)}). **${wins > losses && p < 0.05 ? 'Holds' : 'Does not hold'}.**`;
}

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
    const trial = runTrial(split, isCommonWord);
    step.advance();
    return trial;
  });
  step.done();

  const [first] = trials;
  const runsOf = (figure: 'accuracy' | 'gain' | 'withoutWords'): Runs[] =>
    first.pairs.map((_, at) => trials.map(({ pairs }) => pairs[at][figure]));
  const [accuracies, gains] = [runsOf('accuracy'), runsOf('gain')];
  const grid = (figures: Runs[]): (Runs | undefined)[][] =>
    LANGUAGES.map((from) =>
      LANGUAGES.map((to) => figures[first.pairs.findIndex(({ source, target }) => source === from && target === to)]),
    );
  const multilingual = LANGUAGES.map((_, at) => trials.map((trial) => trial.multilingual[at]));
  const multilingualOver = (baseline: (singles: number[]) => number): number[] =>
    LANGUAGES.map((language, at) => {
      const singles = accuracies.filter((_, pair) => first.pairs[pair].target === language);
      return mean(multilingual[at]) - baseline(singles.map(mean));
    });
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

${beside([...grid(accuracies), multilingual], ACCURACIES, plain)}

The ± covers only the choice of documents. Single cells depend more on the ${first.experiments.features.filter(isCommonWord).length} common-word features, which pair the nth
commonest word of one language with that of another, related or not. Without them a cell moves by up to
${plain(Math.max(...runsOf('withoutWords').map((runs, at) => Math.abs(mean(runs) - mean(accuracies[at])))))}, and the mean of the single-language cells goes from ${withSpread(meanRuns(accuracies))} to ${withSpread(meanRuns(runsOf('withoutWords')))}.

## Table 2: the gain from selecting features on six other languages

${beside(grid(gains), GAINS, signed)}

## Figure 3: accuracy against the number of features

The pairs that gained most, lost most and kept the most features in the first split.

![Accuracy against the number of features](genre-features.svg)

## The top 15 features

${markdownTable(
  ['Rank', 'Ours', 'Information gain, bits', "The paper's"],
  top.map(({ id, gain }, rank) => [rank + 1, nameOf(id), gain.toFixed(3), TOP_FEATURES[rank]]),
)}

## The paper's conclusions

- Multilingual training beats the best single language, for each target: ${verdict(multilingualOver((singles) => Math.max(...singles)))}
- It beats the mean single language: ${verdict(multilingualOver(mean))}
- Selecting features helps, by ${withSpread(meanRuns(gains), signed)} on average: ${verdict(gains.map(mean))}
- Few features suffice (k from 13 to 23): our k runs from ${ks[0]} to ${ks.at(-1)}, with a median of ${ks[ks.length >> 1]}.
- No common-word frequency is in the top 15: ours has ${commonWords}. **${commonWords === 0 ? 'Holds' : 'Does not hold'}.**
- ${top.filter(({ id }) => TOP_FEATURES.includes(nameOf(id))).length} of the paper's top 15 are in ours.
`;
  return { 'genre-paper.md': report, 'genre-features.svg': featureChart(first) };
}
