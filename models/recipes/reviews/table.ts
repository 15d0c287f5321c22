import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES_FOLDER } from '../../../trainer/languages.ts';

/** The lines of one file in these languages' folders, by heading and with their `lang`. The files never quote. */
export function readLines(file: string, languages: readonly string[]): Record<string, string>[] {
  return languages.flatMap((lang) => {
    const path = join(LANGUAGES_FOLDER, lang, file);
    if (!existsSync(path)) return [];
    const [headings, ...lines] = readFileSync(path, 'utf8')
      .trimEnd()
      .split('\n')
      .map((line) => line.split('\t'));
    return lines.map((cells) => ({ lang, ...Object.fromEntries(cells.map((cell, at) => [headings[at], cell])) }));
  });
}
