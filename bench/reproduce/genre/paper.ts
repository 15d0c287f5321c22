import type { Document } from '../../../models/recipes/documents/corpora.ts';
import { mean } from '../../../trainer/arrays.ts';
import { markdownTable } from '../../../trainer/evaluate/markdown.ts';
import { lineChart } from '../../../trainer/evaluate/plot.ts';
import { signTest } from '../../../trainer/evaluate/statistics.ts';
import { terminalProgress } from '../../../trainer/progress.ts';
import { PAPER_MEASURES } from '../../../trainer/tasks/genre/measures.ts';
import { PaperExperiments } from './paper-experiments.ts';
import { ACCURACIES, GAINS, LANGUAGES, TOP_FEATURES } from './published.ts';

const plain = (figure: number): string => figure.toFixed(3).replace('0.', '.');
const signed = (figure: number): string => (figure < 0 ? '−' : '+') + plain(Math.abs(figure));
const nameOf = (id: number): string => PAPER_MEASURES[id].split(' | ')[1];

/** Our figures, with the paper's in brackets. A row of ours has NaN where source and target are the same. */
function beside(ours: number[][], theirs: number[][], format: (figure: number) => string): string {
  const rows = ours.map((row, source) => {
    const pairs = row.map((figure, target) => [figure, theirs[source][target] / 1000]);
    const means = [0, 1].map((side) =>
      mean(pairs.filter(([figure]) => !Number.isNaN(figure)).map((pair) => pair[side])),
    );
    const cells = [...pairs, means].map(([our, their]) =>
      Number.isNaN(our) ? '' : `${format(our)} (${format(their)})`,
    );
    return [LANGUAGES[source] ?? 'Multilingual', ...cells];
  });
  return markdownTable(['Trained on', ...LANGUAGES, 'Mean'], rows);
}

function verdict(differences: readonly number[]): string {
  const [wins, losses] = [differences.filter((each) => each > 0).length, differences.filter((each) => each < 0).length];
  const p = signTest(wins, losses);
  return `${wins} wins and ${losses} losses (sign test, p = ${p.toPrecision(2)}). **${wins > losses && p < 0.05 ? 'Holds' : 'Does not hold'}.**`;
}

export async function reproducePaper(kept: Document[], held: Document[]): Promise<Record<string, string>> {
  const experiments = new PaperExperiments(kept, held);
  const step = terminalProgress.start('Language pairs', LANGUAGES.length ** 2);
  const tasks = LANGUAGES.flatMap((source) =>
    LANGUAGES.flatMap((target) => {
      step.advance();
      if (source === target) return [];
      const { ranking, selected } = experiments.selection(source, target);
      const accuracy = experiments.accuracy(source, target);
      return {
        source,
        target,
        ranking,
        k: selected.length,
        accuracy,
        gain: experiments.accuracy(source, target, selected) - accuracy,
      };
    }),
  );
  step.done();
  const grid = (figure: 'accuracy' | 'gain'): number[][] =>
    LANGUAGES.map((from) =>
      LANGUAGES.map(
        (to) => tasks.find(({ source, target }) => source === from && target === to)?.[figure] ?? Number.NaN,
      ),
    );
  const multilingual = LANGUAGES.map((target) => experiments.multilingual(target));
  const singles = LANGUAGES.map((language) =>
    tasks.filter(({ target }) => target === language).map(({ accuracy }) => accuracy),
  );

  const byGain = tasks.toSorted((a, b) => b.gain - a.gain);
  const byK = tasks.toSorted((a, b) => b.k - a.k);
  const series = [...new Set([byGain[0], byGain[tasks.length - 1], byK[0]])].map(({ source, target, ranking, k }) => ({
    name: `${source} → ${target}`,
    points: ranking.map((_, last) => ({
      x: last + 1,
      y: experiments.accuracy(source, target, ranking.slice(0, last + 1)),
      label: last + 1 === k ? `k = ${k}` : undefined,
    })),
  }));
  const top = experiments.overallRanking().slice(0, TOP_FEATURES.length);
  const commonWords = top.filter(({ id }) => nameOf(id).includes('common word')).length;

  const report = `# Petrenz and Webber's experiments on our corpus

Written by \`npm run reproduce -- genre paper --data DIR\`. The paper's figures are in brackets.
${kept.length} documents train and ${held.length} test, split by group. ${experiments.features.length} of the 78 features vary in every language.

## Table 1: accuracy by training and test language

${beside([...grid('accuracy'), multilingual], ACCURACIES, plain)}

## Table 2: the gain from selecting features on six other languages

${beside(grid('gain'), GAINS, signed)}

## Figure 3: accuracy against the number of features

The pairs that gained most, lost most and kept the most features.

![Accuracy against the number of features](genre-features.svg)

## The top 15 features

${markdownTable(
  ['Rank', 'Ours', 'Information gain, bits', "The paper's"],
  top.map(({ id, gain }, rank) => [rank + 1, nameOf(id), gain.toFixed(3), TOP_FEATURES[rank]]),
)}

## The paper's conclusions

- Multilingual training beats the best single language, for each target: ${verdict(multilingual.map((figure, at) => figure - Math.max(...singles[at])))}
- It beats the mean single language: ${verdict(multilingual.map((figure, at) => figure - mean(singles[at])))}
- Selecting features helps, by ${signed(mean(tasks.map(({ gain }) => gain)))} on average: ${verdict(tasks.map(({ gain }) => gain))}
- Few features suffice (k from 13 to 23): our k runs from ${byK[tasks.length - 1].k} to ${byK[0].k}, with a median of ${byK[tasks.length >> 1].k}.
- No common-word frequency is in the top 15: ours has ${commonWords}. **${commonWords === 0 ? 'Holds' : 'Does not hold'}.**
- ${top.filter(({ id }) => TOP_FEATURES.includes(nameOf(id))).length} of the paper's top 15 are in ours.
`;
  const chart = {
    title: 'Accuracy against the number of features',
    x: { label: 'Top features used' },
    y: { label: 'Accuracy' },
    series,
  };
  return { 'genre-paper.md': report, 'genre-features.svg': lineChart(chart) };
}
