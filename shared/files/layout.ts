import { InputError } from '../base/errors.ts';
import { UNDETERMINED } from '../language/tags.ts';
import { ColumnFinder } from './column-finder.ts';
import { plainName, RATING_NAMES, type Role } from './column-names.ts';
import { languageIn } from './language-names.ts';
import { quoted, tell } from './messages.ts';
import type { ColumnOptions } from './row.ts';
import { polarityOf, starsIn } from './stars.ts';
import type { Shape, Table } from './table.ts';

/** Which column of a file holds what. */
export interface Layout extends Shape, Partial<Record<Exclude<Role, 'text'>, string>> {
  text: string[];
  /** The language of every row. */
  language?: string;
  stars: boolean;
  multiLabel?: boolean;
}

function holdsStars(column: string, values: string[], { labels, needs }: ColumnOptions): boolean {
  if (values.length === 0 || labels?.some((label) => starsIn(label) !== undefined)) return false;
  if (values.every((value) => /star|★|⭐/i.test(value) && polarityOf(value))) return true;
  if (!RATING_NAMES.has(plainName(column))) return false;
  // Where labels matter, a rating on another scale is reported at its row.
  return needs === 'labels' ? values.some((value) => starsIn(value) !== undefined) : values.every(polarityOf);
}

function statedLanguage({ lang = 'auto' }: ColumnOptions): string | undefined {
  const language = languageIn(lang);
  if (!language) throw new InputError(`--lang takes a language tag such as "en" or "pt-BR", not ${quoted(lang)}.`);
  return language === UNDETERMINED ? undefined : language;
}

export function layoutOf({ shape, sample }: Pick<Table, 'shape' | 'sample'>, options: ColumnOptions): Layout {
  const { textColumn, labelColumn, langColumn, needs } = options;
  const finder = new ColumnFinder(shape, sample);
  const readsLabels = needs === undefined || needs === 'labels';
  const layout: Layout = {
    ...shape,
    text: textColumn?.map((column) => finder.named(column, 'text')) ?? [],
    label: readsLabels && labelColumn ? finder.named(labelColumn, 'label') : undefined,
    lang: options.lang === undefined && langColumn ? finder.named(langColumn, 'lang') : undefined,
    language: statedLanguage(options),
    stars: false,
  };
  if (!textColumn)
    layout.text = [options.header === false && shape.columns.length === 1 ? shape.columns[0] : finder.required('text')];

  if (options.lang === undefined && !langColumn) {
    const column = finder.optional('lang');
    const values = finder.valuesIn(column);
    if (values.length === 0 || values.some(languageIn)) layout.lang = column;
    else finder.choices.push(`languages detected, since ${quoted(values[0])} in ${quoted(column as string)} is none`);
    layout.locale = finder.optional('locale');
  }
  if (readsLabels) {
    layout.label ??= needs === 'labels' ? finder.required('label') : finder.optional('label');
    if (options.multiLabel) layout.multiLabel = true;
    else layout.stars = options.stars ?? holdsStars(layout.label ?? '', finder.valuesIn(layout.label), options);
    if (layout.stars) finder.choices.push('1–2 stars as negative, 3 as neutral and 4–5 as positive');
  }
  if (needs !== 'text')
    for (const role of ['group', 'id', 'translation'] as const) layout[role] = finder.optional(role);
  if (finder.choices.length > 0) tell(options, `${shape.name}: ${finder.choices.join(', ')}.`);
  return layout;
}
