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
  options: Pick<ClassifyOptions, 'html' | 'quotes' | 'explain' | 'sentences' | 'aspects' | 'topics' | 'minConfidence'>;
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
  /** Its text was read as a web page, so offsets point into markup. */
  isPage?: boolean;
}

/** A result for each text, or the reason why it has none. */
export type ClassifyTexts = (texts: string[], options: ClassifyOptions) => Promise<(Result | string)[]>;

/** Whether a row's text is a web page. A crawl's pages have been read already. */
export function isMarkup({ place, text }: FileRow, { layout: { format }, options }: Job): boolean {
  return format !== 'warc' && (options.html === true || (format === 'document' && looksLikePage(place, text)));
}

/** Classifies the readable records, in one call for each language that they state, and keeps all in their order. */
export async function classifyEntries(entries: Entry[], job: Job, classify: ClassifyTexts): Promise<Classified[]> {
  const { layout } = job;
  // A crawl's rows are the texts of pages, which have no quoted history.
  const options = layout.format === 'warc' ? { ...job.options, quotes: true } : job.options;

  async function classifyIn(items: Classified<FileRow>[], part: 'lang' | 'hint'): Promise<void> {
    for (const group of groupBy(items, ({ row, isPage }) => (isPage ? `${row[part]} page` : row[part])).values()) {
      const [{ row: first, isPage }] = group;
      const texts = group.map(({ row }) => row.text);
      const outcomes = await classify(texts, {
        ...options,
        html: isPage || undefined,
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
    if (isBad(row)) return { entry, row, outcome: `${row.place}: ${row.fault}` };
    return { entry, row, outcome: '', isPage: isMarkup(row, job) };
  });
  const readable = all.filter((item): item is Classified<FileRow> => !isBad(item.row));
  await classifyIn(readable, 'lang');
  await classifyIn(
    readable.filter(({ row, outcome }) => typeof outcome !== 'string' && hintFor(row, outcome)),
    'hint',
  );
  return all;
}
