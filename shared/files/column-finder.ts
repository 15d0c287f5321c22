import { InputError } from '../base/errors.ts';
import { ChoiceNeeded } from './choice.ts';
import { endsUsually, plainName, type Role, USUAL_NAMES } from './column-names.ts';
import { listed, quoted } from './messages.ts';
import { type Entry, fieldsOf, own, type Shape } from './table.ts';

const NO_HEADER = " If that row is data, add --no-header and give the column's number, or --input-format lines.";

const optionFor = (role: Role) => `${role as 'text' | 'label' | 'lang'}Column` as const;

/** Finds columns by name, and refuses to guess between two. */
export class ColumnFinder {
  /** What the user should know was chosen for them. */
  readonly choices: string[] = [];
  private readonly taken = new Set<string>();

  constructor(
    private readonly shape: Shape,
    private readonly sample: Entry[],
  ) {}

  /** By its exact name, by a name that differs in case or spaces, or by its number. */
  named(wanted: string, role: Role): string {
    const { columns, name } = this.shape;
    const exact = this.where((heading) => heading === wanted);
    const found = exact.length > 0 ? exact : this.where((heading) => plainName(heading) === plainName(wanted));
    const column = this.only(found, role) ?? (/^\d+$/.test(wanted) ? columns[+wanted - 1] : undefined);
    if (column === undefined && columns.length > 0 && !columns.includes(wanted)) {
      throw new InputError(`${name} has no column ${quoted(wanted)}. It has ${listed(columns)}.`);
    }
    return this.take(column ?? wanted);
  }

  required(role: Role): string {
    const { name, columns, headings, format } = this.shape;
    // With no readable record there is nothing to choose from, and each row will name its own fault.
    if (columns.length === 0) return role;
    const column = this.only(this.candidates(role), role);
    if (column !== undefined) {
      if (plainName(column) !== role) this.choices.push(`${role} from ${quoted(column)}`);
      return this.take(column);
    }
    if (format === 'lines') throw new InputError(`${name} is plain lines of text, with no ${role} column.`);
    const remedy = `Name one with --${role}-column.${headings && role === 'text' ? NO_HEADER : ''}`;
    throw new ChoiceNeeded(
      optionFor(role),
      `${name}: which column has the ${role}? It has ${listed(columns)}.`,
      remedy,
    );
  }

  /** A field that the first JSON records lack may still come later, under its canonical name. */
  optional(role: Role): string | undefined {
    const found = this.candidates(role);
    if (found.length === 1) return this.take(found[0]);
    return this.shape.format.startsWith('json') && !this.taken.has(role) ? role : undefined;
  }

  /** The cells of a column's first rows that are not blank. */
  valuesIn(column: string | undefined): string[] {
    const values = this.sample.map((entry) => own(fieldsOf(entry, this.shape) ?? {}, column) ?? '');
    return values.flatMap((value) => (typeof value === 'object' ? [] : String(value).trim() || []));
  }

  /** Columns with a usual name. One that only ends in a usual name ranks third. */
  private candidates(role: Role): string[] {
    const [first, second, ...others] = USUAL_NAMES[role];
    const isFree = (column: string): boolean => !this.taken.has(column) && !(role === 'text' && this.isCount(column));
    const tiers = [first, second, { has: (name: string) => endsUsually(name, role) }, ...others].map((tier) =>
      this.where((heading) => tier?.has(plainName(heading))).filter(isFree),
    );
    return tiers.find((columns) => columns.length > 0) ?? [];
  }

  /** "Comments" may be their number, and "review" its stars. */
  private isCount(column: string): boolean {
    const values = plainName(column) === 'text' ? [] : this.valuesIn(column);
    return values.length > 0 && values.every((value) => /^[\d.,]+$/.test(value));
  }

  private take(column: string): string {
    this.taken.add(column);
    return column;
  }

  private where(matches: (heading: string) => boolean): string[] {
    const { columns, headings = columns } = this.shape;
    return columns.filter((_, at) => matches(headings[at].trim()));
  }

  private only(columns: string[], role: Role): string | undefined {
    if (columns.length <= 1) return columns[0];
    const numbers = columns.map((column) => this.shape.columns.indexOf(column) + 1).join(' or ');
    throw new ChoiceNeeded(
      optionFor(role),
      `${this.shape.name}: the ${role} could be in any of ${listed(columns)}.`,
      `Choose with --${role}-column, by name or by number (${numbers}).`,
    );
  }
}
