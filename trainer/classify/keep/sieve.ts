import { increase } from '../../../shared/base/increase.ts';
import type { Classified, Job } from '../../../shared/files/labelled/job.ts';
import type { Counts } from '../../files/counts.ts';
import { type Subject, subjectOf } from './names.ts';
import { type Comparison, type Condition, type Operator, parseCondition, refuse, type Value } from './syntax.ts';

/** The rows that did not match: how many, and their counts by each label or language that the expression names. */
export interface Dropped {
  rows: number;
  by: Map<string, Counts>;
}

type Test = (row: Classified) => boolean;

/** A table's cells are all strings, so the expression's value decides how one is read. A blank is no number. */
const numberIn = (cell: unknown): number =>
  /^(string|number)$/.test(typeof cell) && String(cell).trim() ? Number(cell) : Number.NaN;

function equals(cell: unknown, value: Value): boolean {
  if (value === null) return (cell ?? '') === '';
  return typeof value === 'number' ? numberIn(cell) === value : String(cell ?? '') === String(value);
}

/** Below zero if the cell comes first. Strings compare by their characters, as ISO dates need. */
function order(cell: unknown, value: Value): number {
  if (typeof value === 'number') return numberIn(cell) - value;
  return typeof cell !== 'string' || cell === ''
    ? Number.NaN
    : Number(cell > String(value)) - Number(cell < String(value));
}

const MATCHES: Record<Operator, (cell: unknown, value: Value) => boolean> = {
  '==': equals,
  '!=': equals,
  in: equals,
  'not in': equals,
  '<': (cell, value) => order(cell, value) < 0,
  '<=': (cell, value) => order(cell, value) <= 0,
  '>': (cell, value) => order(cell, value) > 0,
  '>=': (cell, value) => order(cell, value) >= 0,
  contains: (cell, value) => typeof cell === 'string' && cell.includes(String(value)),
};

const itemsIn = (cell: unknown): unknown[] => (Array.isArray(cell) && cell.length > 0 ? cell : [cell]);

function comparisonTest({ path, operator, values }: Comparison, { kind, read, check }: Subject, { layout }: Job): Test {
  const matches = MATCHES[operator];
  if ((kind === 'choice' && matches !== equals) || (kind === 'number' && operator === 'contains'))
    refuse(`${path.join('.')} cannot be compared with ${operator}.`);
  for (const value of values) check(value);
  const isNegated = operator === '!=' || operator === 'not in';
  // Semicolons between cells go with decimal commas.
  const hasCommas = layout.delimiter === ';' && typeof values[0] === 'number';
  const cellOf = (row: Classified): unknown => (hasCommas ? String(read(row)).replace(',', '.') : read(row));
  return (row) => itemsIn(cellOf(row)).some((cell) => values.some((value) => matches(cell, value))) !== isNegated;
}

/** Checks an expression against a job's models and columns, and returns what parts rows by it. */
export function sieveOf(expression: string, job: Job): (rows: Classified[], dropped: Dropped) => Classified[] {
  const subjects = new Map<string, Subject>();
  function testOf(condition: Condition): Test {
    if ('not' in condition) {
      const test = testOf(condition.not);
      return (row) => !test(row);
    }
    if ('join' in condition) {
      const [left, right] = condition.sides.map(testOf);
      return condition.join === 'and' ? (row) => left(row) && right(row) : (row) => left(row) || right(row);
    }
    const subject = subjectOf(condition.path, job);
    subjects.set(condition.path.join('.'), subject);
    return comparisonTest(condition, subject, job);
  }
  const test = testOf(parseCondition(expression));
  const choices = [...subjects].filter(([, { kind }]) => kind === 'choice');

  return (rows, dropped) =>
    rows.filter((row) => {
      // `register != "spam"` must not let through a row that was never classified.
      const isError = typeof row.outcome === 'string';
      if ((!isError || subjects.has('error')) && test(row)) return true;
      dropped.rows++;
      for (const [name, { read }] of choices) {
        if (!dropped.by.has(name)) dropped.by.set(name, new Map());
        for (const item of itemsIn(read(row)))
          increase(dropped.by.get(name) as Counts, String(item ?? (isError ? 'unreadable' : 'with none')));
      }
      return false;
    });
}
