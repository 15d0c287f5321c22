import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { crc32 } from '@foxglove/crc';
import { load } from '../../library/node.ts';
import { SHIPPED_MODELS } from '../../shared/loader.ts';

export const TEXT = 'Das Essen war hervorragend, wir kommen gerne wieder!';
/** What the sources answer, and so what every build must. */
export const resultOf = async (...models) => (await load(models)).classify(TEXT);

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .map((file) => join(folder, file))
    .filter((path) => statSync(path).isFile());

/** The shipped models that have weights in a folder, under whatever names a bundler gave them. */
export function modelsIn(folder) {
  const weights = filesIn(folder).filter((path) => path.endsWith('.bin'));
  const sums = new Set(weights.map((path) => crc32(readFileSync(path))));
  return SHIPPED_MODELS.filter((name) => {
    const { files } = JSON.parse(readFileSync(`models/${name}/model.json`, 'utf8'));
    return Object.values(files).some(({ crc32 }) => sums.has(crc32));
  });
}

/** The languages whose files a page asked for. */
export const languagesIn = (requests) => [
  ...new Set(requests.flatMap((url) => /^([a-z]{2})[.-].*bin$/.exec(basename(new URL(url).pathname))?.[1] ?? [])),
];
