import type { Classifier } from '../../library/node.ts';
import type { Table } from '../../trainer/format/table.ts';
import { checkAnswers } from '../measure/answers.ts';
import { figure } from '../measure/comparison.ts';
import { median, ratios } from '../measure/timing.ts';
import { type Race, rate } from './race.ts';

const COLUMNS = 8;

export async function languagesAgainstEnglish(race: Race, classifier: Classifier): Promise<Table> {
  const turns = Array.from(race.texts.translations(), ([lang, texts]) => {
    const options = { lang };
    checkAnswers(classifier, texts, options);
    const turn = race.turn(texts, (text) => classifier.classify(text, options));
    return [lang, rate(texts.length, turn)] as const;
  });
  const { en, ...others } = await race.run(Object.fromEntries(turns));
  const cells = Object.entries(others)
    .map(([lang, speeds]) => ({ lang, share: median(ratios(speeds, en)) }))
    .sort((a, b) => b.share - a.share)
    .map(({ lang, share }) => `${lang} ${share.toFixed(2)}`);
  const rowAt = (row: number): string[] => Array.from({ length: COLUMNS }, (_, at) => cells[row * COLUMNS + at] ?? '');
  return {
    title: "Translations of the same sentences: texts a second, as a share of English's",
    header: Array(COLUMNS).fill(''),
    rows: Array.from({ length: Math.ceil(cells.length / COLUMNS) }, (_, row) => rowAt(row)),
    note: `The language is given. English has ${figure(median(en))} a second.`,
  };
}
