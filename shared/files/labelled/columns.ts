import type { Answer } from '../../base/result.ts';
import type { FileRow } from '../row.ts';
import { own } from '../table.ts';
import type { Classified, Job } from './job.ts';
import { withTexts } from './sentences.ts';
import { freeName } from './writer.ts';

export interface Columns {
  headings: string[];
  renamed: string[];
  /** The user's values come first, one for each of the layout's columns. */
  valuesOf(row: Classified): unknown[];
}

export const asText = (value: unknown): string =>
  typeof value === 'object' && value !== null ? JSON.stringify(value) : String(value ?? '');

/** The columns of a labelled table: the user's, then ours. */
export function labelledColumns({ layout, models, options }: Job): Columns {
  const { columns, headings = columns, isOpenEnded } = layout;
  const parts: (keyof Answer)[] = ['label', 'confidence', 'reason'];
  if (options.explain) parts.push('evidence');
  if (options.sentences) parts.push('sentences');
  if (options.aspects || options.topics) parts.push('aspects');
  const ours = ['language', ...models.flatMap(({ name }) => parts.map((part) => `${name}_${part}`))];
  const last = isOpenEnded ? ['error', 'other_fields'] : ['error'];
  const taken = new Set(columns.map((column) => column.toLowerCase()));
  const names = [...ours, ...last].map((name) => freeName(name, (free) => taken.has(free.toLowerCase())));
  const known = new Set(columns);

  function valuesOf({ row, outcome, isPage }: Classified): unknown[] {
    const { fields } = row;
    const values = columns.map((column) => own(fields, column));
    if (typeof outcome === 'string') values.push(...ours.map(() => ''), outcome);
    else {
      values.push(outcome.language);
      for (const { name } of models) {
        const answer = outcome[name];
        const label = answer.label && (answer.labels?.join(', ') ?? answer.label);
        const sentences = answer.sentences && withTexts(answer.sentences, (row as FileRow).text, isPage);
        for (const part of parts)
          values.push(part === 'label' ? label : part === 'sentences' ? sentences : answer[part]);
      }
      values.push('');
    }
    if (isOpenEnded) {
      const others = Object.entries(fields).filter(([key]) => !known.has(key));
      values.push(others.length > 0 ? Object.fromEntries(others) : '');
    }
    return values;
  }
  const renamed = names.filter((name, at) => at < ours.length && name !== ours[at]);
  return { headings: [...headings, ...names], renamed, valuesOf };
}
