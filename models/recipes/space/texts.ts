import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { groupBy } from '../../../trainer/arrays.ts';
import { readRows } from '../../../trainer/files/read.ts';
import { isEvaluationText } from '../common/evaluation-texts.ts';

/** The texts of one source in one language. */
export interface TextList {
  source: string;
  language: string;
  texts: string[];
}

/** Sources with stated open terms. leipzig tests the detector, and m-absa states no terms. */
const SENTENCES = /^(tatoeba|commonvoice|ud|tico19|talpco|chatbot)\.\w+\.jsonl\.gz$|^ntrex\.\w+\.train\./;

const filesIn = (folder: string, pattern: RegExp): string[] =>
  readdirSync(folder)
    .filter((file) => pattern.test(file))
    .sort();

/** Each language's commonest words, which also tell the languages of the space. */
export function wordLists(data: string): TextList[] {
  const folder = join(data, 'text', 'words');
  return filesIn(folder, /\.tsv\.gz$/).map((file) => ({
    source: 'words',
    language: file.split('.')[0],
    texts: String(gunzipSync(readFileSync(join(folder, file)))).match(/^[^\t\n]+(?=\t)/gm) ?? [],
  }));
}

/** The sentences that the space may learn from: none equals a text on which `train text` is tested. */
export async function sentenceLists(data: string, languages: readonly string[]): Promise<TextList[]> {
  const tests = filesIn(join(data, 'labels'), /\.test\./).map((file) => join(data, 'labels', file));
  const isTested = isEvaluationText((await readRows(tests, { needs: 'text' })).map(({ text }) => text));
  const files = [
    ...filesIn(join(data, 'text'), SENTENCES).map((file) => ['text', file]),
    ['languages', 'ntrex.train.jsonl.gz'],
  ];
  const lists: TextList[] = [];
  for (const [folder, file] of files) {
    const rows = await readRows([join(data, folder, file)], { needs: 'text' });
    for (const [language = '', own] of groupBy(rows, ({ lang }) => lang)) {
      const texts = [...new Set(own.map(({ text }) => text))].filter((text) => !isTested(text));
      if (languages.includes(language)) lists.push({ source: file.split('.')[0], language, texts });
    }
  }
  return lists;
}
