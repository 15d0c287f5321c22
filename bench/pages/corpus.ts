import { createHash } from 'node:crypto';
import { readCorpus } from '../../models/recipes/common/documents.ts';
import { runPython } from '../peers/python.ts';

/** A real page, with snippets that its main text must have and must not have. */
export interface Page {
  id: string;
  url: string;
  html: string;
  with: string[];
  without: string[];
}

const hashOf = ({ id }: Page): string => createHash('sha256').update(id).digest('hex');

/** In the order of their ids' hashes. The rules were tuned on the first half alone. */
export function readPages(data: string | undefined): Page[] {
  if (data === undefined) throw new Error('It needs real pages. Add --data DIR.');
  const pages = readCorpus(data, 'pages', /^trafilatura\./) as unknown as Page[];
  return pages.sort((a, b) => (hashOf(a) < hashOf(b) ? -1 : 1));
}

/** `seconds` is the CPU time of the extraction alone, after one pass that is not counted. */
export const trafilatura = (pages: readonly Page[]): { version: string; texts: string[]; seconds: number } =>
  runPython('extract.py', { pages: pages.map(({ html }) => html) });
