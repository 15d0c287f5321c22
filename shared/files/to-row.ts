import { InputError } from '../base/errors.ts';
import { UNDETERMINED } from '../language/tags.ts';
import { isObject } from './json.ts';
import { labelsIn } from './label-sets.ts';
import { languageIn } from './language-names.ts';
import type { Layout } from './layout.ts';
import { quoted } from './messages.ts';
import type { BadRow, Fields, FileRow, Format } from './row.ts';
import { polarityOf } from './stars.ts';
import { type Entry, fieldsOf, own } from './table.ts';

const UNITS: Partial<Record<Format, string>> = {
  csv: 'row',
  tsv: 'row',
  xlsx: 'row',
  json: 'record',
  parquet: 'row',
  warc: 'record',
};

function cell(fields: Fields, column: string | undefined): string {
  let value = own(fields, column);
  if (typeof value === 'string') return value;
  if (Array.isArray(value) && value.length <= 1) value = value[0];
  if (typeof value !== 'object' || value === null) return String(value ?? '');
  throw new InputError(
    `${quoted(column as string)} must be one value, not ${Array.isArray(value) ? 'several' : 'an object'}.`,
  );
}

function textIn(fields: Fields, { text }: Layout): string {
  if (!text.some((column) => Object.hasOwn(fields, column))) throw new InputError(`it has no ${quoted(text[0])}.`);
  if (text.length === 1) return cell(fields, text[0]);
  return text
    .map((column) => cell(fields, column))
    .filter((part) => part.trim())
    .join('\n\n');
}

function language(value: string): string | undefined {
  const found = value ? languageIn(value) : UNDETERMINED;
  if (found) return found === UNDETERMINED ? undefined : found;
  throw new InputError(
    `${quoted(value)} is not a language. Write a tag such as "en", or add --lang auto to detect it.`,
  );
}

/** A locale that names no language is only a hint that is missing. */
function hintIn(locale: unknown): string | undefined {
  const found = typeof locale === 'string' ? languageIn(locale.replace(/[.@].*/, '')) : undefined;
  return found === UNDETERMINED ? undefined : found;
}

function labelIn(fields: Fields, { label: column, stars }: Layout): string {
  const value = own(fields, column);
  if (Array.isArray(value) && value.length > 1)
    throw new InputError(
      `${quoted(column as string)} has several labels. \`train text --multi-label\` learns from such rows.`,
    );
  const label = cell(fields, column).trim();
  const polarity = stars && label ? polarityOf(label) : label;
  if (polarity !== undefined) return polarity;
  throw new InputError(`${quoted(label)} is not a rating from 1 to 5. Add --no-stars to take labels as they are.`);
}

/** An object, or in a table its JSON. Any other column of that name is the user's own business. */
function translationIn(fields: Fields, layout: Layout): Record<string, string> | undefined {
  let value = own(fields, layout.translation);
  try {
    if (typeof value === 'string' && /^\s*\{\s*"/.test(value)) value = JSON.parse(value);
  } catch {
    throw new InputError('its translation is not valid JSON.');
  }
  if (!isObject(value)) return undefined;
  const translation: Record<string, string> = {};
  for (const tag of Object.keys(value)) {
    const lang = languageIn(tag);
    if (!lang) throw new InputError(`its translation has the key ${quoted(tag)}, which is not a language.`);
    const text = cell(value, tag);
    if (text) translation[lang] = text;
  }
  return translation;
}

export function toRow(entry: Entry, layout: Layout): FileRow | BadRow {
  const { file, name, format } = layout;
  const { at, fault } = entry;
  const place = typeof at === 'number' ? `${name}, ${UNITS[format] ?? 'line'} ${at}` : at ? `${name}, ${at}` : name;
  const fields = fieldsOf(entry, layout) ?? { [layout.text[0]]: entry.raw ?? '' };
  if (fault) return { fields, file, place, fault };
  try {
    const row: FileRow = { text: textIn(fields, layout), fields, file, place };
    const lang = layout.language ?? language(cell(fields, layout.lang));
    const hint = hintIn(own(fields, layout.locale));
    const labelSet = layout.multiLabel ? labelsIn(own(fields, layout.label)) : undefined;
    const label = labelSet?.join(', ') ?? labelIn(fields, layout);
    const translation = translationIn(fields, layout);
    const group = cell(fields, layout.group).trim();
    const id = isObject(own(fields, layout.id)) ? '' : cell(fields, layout.id).trim();
    if (lang) row.lang = lang;
    else if (hint) row.hint = hint;
    if (labelSet) Object.assign(row, { label, labelSet });
    else if (label) Object.assign(row, { label, labelColumn: layout.label });
    if (translation) row.translation = translation;
    if (group) row.group = group;
    if (id) row.id = id;
    return row;
  } catch (error) {
    if (error instanceof InputError) return { fields, file, place, fault: error.message };
    throw error;
  }
}

export const isBad = (row: FileRow | BadRow): row is BadRow => 'fault' in row;
