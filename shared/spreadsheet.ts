/** What a spreadsheet would run. A signed number is only a number. */
const FORMULA = /^(?![+-]\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$)(?:\s*[=+\-@＝＋－＠]|[\t\r])/i;
/** A spreadsheet may split at any of these, whichever one we use. */
const SEPARATORS = /[,;\t]/;

/** Settings for Papa Parse's `unparse`, under which each cell stays one cell of text in a spreadsheet. */
export const CELLS_STAY_TEXT = { escapeFormulae: FORMULA, quotes: (cell: string): boolean => SEPARATORS.test(cell) };

/** Semicolons between cells go with a decimal comma. */
export const numberCell = (value: number, delimiter: string): string =>
  delimiter === ';' ? String(value).replace('.', ',') : String(value);
