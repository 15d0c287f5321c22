import { groupBy } from '../../base/group-by.ts';
import type { ClassifyOptions, Result } from '../../base/result.ts';
import { looksLikePage } from '../format.ts';
import { betterOf, hintFor } from '../hint.ts';
import type { Layout } from '../layout.ts';
import type { BadRow, FileRow } from '../row.ts';
import type { Entry } from '../table.ts';
import { isBad, toRow } from '../to-row.ts';

/** All that a thread, or a page, needs to turn a file's records into labelled rows. */
export interface Job {
  layout: Layout;
  options: Pick<ClassifyOptions, 'html' | 'quotes' | 'explain' | 'sentences' | 'minConfidence'>;
  /** Each model's name, with its labels where they are known. */
  models: { name: string; labels?: readonly string[] }[];
  /** False to write CSV cells as they are, even those that a spreadsheet would run. */
  formulaGuard?: boolean;
}

export interface Classified<Kind = FileRow | BadRow> {
  entry: Entry;
  row: Kind;
  /** A string is an error. */
  outcome: Result | string;
}

/** A result for each text, or the reason why it has none. */
export type ClassifyTexts = (texts: string[], options: ClassifyOptions) => Promise<(Result | string)[]>;

/** Classifies the readable records, in one call for each language that they state, and keeps all in their order. */
export async function classifyEntries(entries: Entry[], job: Job, classify: ClassifyTexts): Promise<Classified[]> {
  const { layout, options } = job;
  const isPage = ({ place, text }: FileRow): boolean => layout.format === 'document' && looksLikePage(place, text);

  async function classifyIn(items: Classified<FileRow>[], part: 'lang' | 'hint'): Promise<void> {
    for (const group of groupBy(items, ({ row }) => (isPage(row) ? `${row[part]} page` : row[part])).values()) {
      const [{ row: first }] = group;
      const texts = group.map(({ row }) => row.text);
      const outcomes = await classify(texts, {
        ...options,
        html: options.html || isPage(first) || undefined,
        lang: first[part],
      });
      for (let at = 0; at < group.length; at++) {
        const [earlier, outcome] = [group[at].outcome, outcomes[at]];
        if (typeof outcome === 'string') group[at].outcome = `${group[at].row.place}: ${outcome}`;
        else group[at].outcome = typeof earlier === 'string' ? outcome : betterOf(earlier, outcome);
      }
    }
  }

  const all = entries.map((entry): Classified => {
    const row = toRow(entry, layout);
    return { entry, row, outcome: isBad(row) ? `${row.place}: ${row.fault}` : '' };
  });
  const readable = all.filter((item): item is Classified<FileRow> => !isBad(item.row));
  await classifyIn(readable, 'lang');
  await classifyIn(
    readable.filter(({ row, outcome }) => typeof outcome !== 'string' && hintFor(row, outcome)),
    'hint',
  );
  return all;
}
