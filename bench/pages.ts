// How well the main text is found, beside Readability and trafilatura.
import { percent } from '../trainer/format/markdown.ts';
import { builtLibrary } from './measure/built.ts';
import type { Part } from './measure/part.ts';
import { type Page, readPages, trafilatura } from './pages/corpus.ts';
import { readability } from './pages/readability.ts';

const plain = (text: string): string => text.replace(/\s+/g, ' ').trim();

/** Precision, recall and F1 over all snippets, as in trafilatura's own evaluation. */
function scores(pages: readonly Page[], texts: readonly string[]): string[] {
  const found = (kind: 'with' | 'without'): number =>
    pages.flatMap((page, at) => page[kind].filter((snippet) => plain(texts[at]).includes(plain(snippet)))).length;
  const [right, wrong, wanted] = [found('with'), found('without'), pages.flatMap((page) => page.with).length];
  return [right / (right + wrong), right / wanted, (2 * right) / (right + wrong + wanted)].map((share) =>
    percent(share),
  );
}

export const run: Part = async function* ({ data }) {
  const { mainText } = await builtLibrary();
  const pages = readPages(data);
  const peer = trafilatura(pages);
  const texts = {
    crosstone: pages.map(({ html }) => mainText(html)),
    [`trafilatura ${peer.version}`]: peer.texts,
    'Readability on linkedom': pages.map(({ html }) => readability(html)),
  };
  const half = pages.length / 2;
  for (const [title, from, to] of [
    [`The ${half} pages that were kept back`, half, pages.length],
    [`The ${half} pages that crosstone was tuned on`, 0, half],
    [`All ${pages.length} pages`, 0, pages.length],
  ] as const) {
    const rows = Object.entries(texts).map(([name, own]) => [
      name,
      ...scores(pages.slice(from, to), own.slice(from, to)),
    ]);
    yield { title, header: ['', 'Precision', 'Recall', 'F1'], rows };
  }
};
