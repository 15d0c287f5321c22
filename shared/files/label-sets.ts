// Several labels in one cell.
import { InputError } from '../base/errors.ts';
import { groupBy } from '../base/group-by.ts';
import { listed } from './messages.ts';

const SEPARATOR = /[,;|\n，、]/;

/** The labels of a list, of its text as JSON or Python writes it, or of a cell such as "Logistics, Price". */
export function labelsIn(value: unknown): string[] {
  const items = Array.isArray(value) ? value : [value ?? ''];
  if (items.some((item) => typeof item === 'object')) throw new InputError('its labels must be a list of names.');
  const cell = String(value ?? '').trim();
  const quotedNames =
    /^\[\s*(["'\]])/.test(cell) && Array.from(cell.matchAll(/"([^"]*)"|'([^']*)'/g), ([, a, b]) => a ?? b);
  const names = Array.isArray(value)
    ? items.map(String)
    : quotedNames || cell.replace(/^\[(.*)\]$/s, '$1').split(SEPARATOR);
  return [...new Set(names.flatMap((name) => name.trim() || []))];
}

/** Refuses labels that are combinations of each other. One such as "Home, garden" is only a name with a comma. */
export function checkSingle(labels: readonly string[]): void {
  const partsOf = (label: string): string[] => labelsIn(label).map((part) => part.toLowerCase());
  const uses = groupBy(labels.flatMap(partsOf), (part) => part);
  const isCombined = (parts: string[]): boolean =>
    parts.length > 1 && parts.every((part) => uses.get(part)?.length !== 1);
  const combined = labels.filter((label) => isCombined(partsOf(label)));
  if (combined.length === 0) return;
  throw new InputError(
    `Some rows have several labels, as in ${listed(combined.slice(0, 2))}. Add --multi-label to learn each on its own, ` +
      'or --no-multi-label to take each cell as one label.',
  );
}
