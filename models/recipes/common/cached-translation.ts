import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../../library/package-root.ts';
import { translateWithApertium } from '../../../trainer/translate/apertium.ts';

const CACHE = join(PACKAGE_ROOT, '.cache', 'apertium');

/** Apertium takes most of a rebuild's time, so its answers are kept for the next. */
export async function translateCached(texts: string[], from: string, to: string): Promise<string[]> {
  const file = join(
    CACHE,
    `${from}-${to}-${createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 16)}.json`,
  );
  if (existsSync(file)) return JSON.parse(await readFile(file, 'utf8'));
  const translations = await translateWithApertium(texts, from, to);
  await mkdir(CACHE, { recursive: true });
  await writeFile(`${file}.part`, JSON.stringify(translations));
  await rename(`${file}.part`, file);
  return translations;
}
