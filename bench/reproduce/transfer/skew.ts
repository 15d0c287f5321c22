import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { accuracyOn, learn, type Review, reviews } from './trial.ts';

const ROWS = 4000;

function mixed(rows: readonly Review[], size: number, positiveShare: number): Review[] {
  const first = (label: string, share: number): Review[] =>
    rows.filter((row) => row.label === label).slice(0, Math.round(size * share));
  return [...first('positive', positiveShare), ...first('negative', 1 - positiveShare)];
}

export async function skew(data: string): Promise<string> {
  const examples = (await reviews(data, 'nlpcc2013-clsc/en.train')).slice(0, ROWS / 2);
  const [stream, test] = await Promise.all(
    ['train', 'test'].map((split) => reviews(data, `online-shopping-10-cats/zh.${split}`)),
  );
  const tests = [test, mixed(test, 1500, 0.9)];
  const lines: string[][] = [];
  for (const share of [undefined, 0.5, 0.9, 0.1]) {
    const draft = await learn({ examples, unlabelled: share === undefined ? [] : mixed(stream, ROWS, share) });
    const figures = await Promise.all(tests.map((rows) => accuracyOn(draft, rows)));
    lines.push([
      share === undefined ? 'None' : `${percent(share, 0)}% positive`,
      ...figures.map((figure) => percent(figure)),
    ]);
  }
  return `${ROWS / 2} English book, DVD and music reviews with Chinese translations, adapted to ${ROWS} unlabelled Chinese shopping reviews (online-shopping-10-cats). Accuracy in percent on that corpus's test file.\n\n${markdownTable(['Unlabelled text', 'Whole test file', 'A 90% positive part'], lines)}`;
}
