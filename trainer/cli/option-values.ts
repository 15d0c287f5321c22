import { InvalidArgumentError } from 'commander';
import { languageOfTag } from '../../shared/language/tags.ts';

/** For an option that takes languages, as `de en` or `de,en`. */
export function languageList(value: string, earlier: string[] = []): string[] {
  const tags = value.trim().split(/[\s,]+/);
  return [...new Set([...earlier, ...tags.filter((tag, at) => tag || at === 0).map(languageOfTag)])];
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(value);
}

/** For an option that another command lets you repeat, so that the last does not win in silence. */
export function once(value: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('This command takes only one.');
  return value;
}
