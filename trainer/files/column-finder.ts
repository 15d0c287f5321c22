import { InputError } from '../../shared/base/errors.ts';
import { listed, quoted } from '../../shared/files/messages.ts';
import { plainName, type Role, USUAL_NAMES } from './column-names.ts';
import type { Shape } from './table.ts';

const NO_HEADER = " If that row is data, add --no-header and give the column's number, or --input-format lines.";

/** Finds columns by name, and refuses to guess between two. */
export class ColumnFinder {
  /** What the user should know was chosen for them. */
  readonly choices: string[] = [];
  private readonly taken = new Set<string>();

  constructor(private readonly shape: Shape) {}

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
    throw new InputError(`${name}: which column has the ${role}? It has ${listed(columns)}. ${remedy}`);
  }

  /** A field that the first JSON records lack may still come later, under its canonical name. */
  optional(role: Role): string | undefined {
    const found = this.candidates(role);
    if (found.length === 1) return this.take(found[0]);
    return this.shape.format.startsWith('json') && !this.taken.has(role) ? role : undefined;
  }

  /** Columns with a usual name. One that ends in a usual name, as "Ticket description" does, ranks third. */
  private candidates(role: Role): string[] {
    const [first, second, ...others] = USUAL_NAMES[role];
    const endsUsually = (name: string): boolean => {
      const last = /^(?:[\p{L}\d]+[ .]){1,2}(\p{L}+)$/u.exec(name)?.[1] ?? '';
      return (role === 'text' || role === 'label') && (first.has(last) || second.has(last));
    };
    const tiers = [first, second, { has: endsUsually }, ...others].map((tier) =>
      this.where((heading) => tier?.has(plainName(heading))).filter((column) => !this.taken.has(column)),
    );
    return tiers.find((columns) => columns.length > 0) ?? [];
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
    throw new InputError(
      `${this.shape.name}: the ${role} could be in any of ${listed(columns)}. Choose with --${role}-column, by name or by number (${numbers}).`,
    );
  }
}
