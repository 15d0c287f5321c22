import { readFile } from 'node:fs/promises';

/** One of the project's own tab-separated files, which never quote: each line's filled cells, by heading. */
export async function readTable(file: string): Promise<Record<string, string>[]> {
  const [headings, ...lines] = (await readFile(file, 'utf8'))
    .split('\n')
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return lines.map((cells) => Object.fromEntries(cells.flatMap((cell, at) => (cell ? [[headings[at], cell]] : []))));
}
