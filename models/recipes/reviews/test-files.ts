import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { type Document, readCorpus } from '../common/documents.ts';

export interface TestFile {
  /** The corpus folder's name. */
  set: string;
  language: string;
  file: string;
}

/** It holds the reviews of nlpcc2013-clsc again, with another translation. */
const REPEATED_SET = 'nlpcc2013-clsc-mt2016';

/** The public corpora's sentiment test files in these languages, in order of set and language. */
export function sentimentTestFiles(data: string, languages: readonly string[]): TestFile[] {
  const root = join(data, 'sentiment');
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((path) => {
      const [, set, language] = /^([^/\\]+)[/\\](\w+)\.test\.jsonl\.gz$/.exec(path) ?? [];
      return languages.includes(language) && set !== REPEATED_SET ? { set, language, file: join(root, path) } : [];
    });
}

/** The rows of every sentiment test file, in any language. */
export const sentimentTestRows = (data: string): Document[] =>
  readdirSync(join(data, 'sentiment')).flatMap((set) => readCorpus(data, `sentiment/${set}`, /\.test\./));
