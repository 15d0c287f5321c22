import { InputError } from '../base/errors.ts';
import type { ColumnOptions } from './row.ts';

/** A file that can be read once its user sets `option`: with a flag on the command line, or a menu in a page. */
export class ChoiceNeeded extends InputError {
  constructor(
    readonly option: keyof ColumnOptions,
    readonly problem: string,
    remedyWithFlags: string,
    readonly choices: readonly string[] = [],
  ) {
    super(`${problem} ${remedyWithFlags}`);
  }
}
