// Scores the peers on every sentiment test file. The sentiment model's card sets these figures beside its own.

import { writeFile } from 'node:fs/promises';
import { LANGUAGES } from '../../models/recipes/reviews/public-rows.ts';
import { sentimentTestFiles } from '../../models/recipes/reviews/test-files.ts';
import { PEER_SCORES } from '../../models/recipes/reviews/test-scores.ts';
import type { Script } from '../../scripts/run-named.ts';
import { InputError } from '../../shared/base/errors.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import { markdownTable, percent } from '../../trainer/evaluate/markdown.ts';
import { macroF1, polarityAccuracy } from '../../trainer/evaluate/metrics.ts';
import { readRows } from '../../trainer/files/read.ts';
import { fastText, hasFastText, NO_FASTTEXT } from '../peers/fasttext.ts';
import { outcomesOf } from '../peers/peer.ts';
import { italianRows, rowsIn, trainRows } from '../peers/training-rows.ts';
import { WORD_LISTS } from '../peers/word-lists.ts';

/** One peer on one test file. Figures run from 0 to 1. */
export interface PeerFigures {
  peer: string;
  set: string;
  language: string;
  rows: number;
  polarity: number;
  macroF1: number;
}

function meansTable(figures: readonly PeerFigures[]): string {
  const lines = [...groupBy(figures, ({ peer, language }) => `${peer} ${language}`).values()].map((files) => [
    files[0].peer,
    files[0].language,
    files.length,
    percent(mean(files.map((file) => file.polarity))),
    percent(mean(files.map((file) => file.macroF1))),
  ]);
  return markdownTable(['Peer', 'Language', 'Test files', 'Mean polarity, %', 'Mean macro F1, %'], lines);
}

export const run: Script = async (data) => {
  if (!hasFastText()) throw new InputError(NO_FASTTEXT);
  const train = trainRows(data);
  const figures: PeerFigures[] = [];
  for (const [language, files] of groupBy(sentimentTestFiles(data, LANGUAGES), (file) => file.language)) {
    const examples = language === 'it' ? await italianRows(train) : rowsIn(train, language);
    console.error(`${language}: fastText learns from ${examples.length} rows`);
    const peers = [await fastText(examples, language), ...(language === 'en' ? WORD_LISTS : [])];
    for (const { set, file } of files) {
      const rows = await readRows([file]);
      for (const peer of peers) {
        const outcomes = outcomesOf(peer, rows);
        const [polarity, f1] = [polarityAccuracy(outcomes), macroF1(outcomes)].map((share) =>
          Number(share?.toFixed(5)),
        );
        figures.push({ peer: peer.name, set, language, rows: rows.length, polarity, macroF1: f1 });
      }
    }
  }
  await writeFile(PEER_SCORES, `${JSON.stringify(figures, null, 2)}\n`);
  console.log(meansTable(figures));
};
