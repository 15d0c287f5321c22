import { readdirSync } from 'node:fs';
import { join } from 'node:path';

export interface TestFile {
  /** The corpus folder's name. */
  set: string;
  language: string;
  file: string;
}

/** It holds the reviews of nlpcc2013-clsc again, with another translation. */
const REPEATED_SET = 'nlpcc2013-clsc-mt2016';

/** Every sentiment test file of the public corpora, in order of set and language. */
export function sentimentTestFiles(data: string): TestFile[] {
  const root = join(data, 'sentiment');
  return readdirSync(root, { recursive: true, encoding: 'utf8' })
    .sort()
    .flatMap((path) => {
      const [, set, language] = /^([^/\\]+)[/\\](\w+)\.test\.jsonl\.gz$/.exec(path) ?? [];
      return set && set !== REPEATED_SET ? { set, language, file: join(root, path) } : [];
    });
}
