import { groupBy } from '../../shared/base/group-by.ts';
import type { FileRow } from '../../shared/files/row.ts';
import type { Detector } from '../../shared/language/detector.ts';
import { UNDETERMINED } from '../../shared/language/tags.ts';
import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { fingerprint } from '../pipeline/hold-back.ts';

/** On shorter texts the detector is too often wrong itself to question a tag. */
const FEWEST_TOKENS = 8;
/** The commonest label has this many times the rows of the rarest. */
const SKEW = 3;
const FEWEST_ROWS_OF_LABEL = 20;

export interface Finding {
  place: string;
  text: string;
  detail?: string;
}

/** What `inspect --json` prints for a corpus. */
export interface CorpusInspection {
  rows: number;
  labels: { label: string; rows: number }[];
  languages: { language: string; rows: number; translations: number }[];
  isSkewed: boolean;
  rareLabels: string[];
  /** Every row that repeats an earlier one, but for case, spacing, punctuation, links and long numbers. */
  duplicates: Finding[];
  /** One for each text that has more than one label. */
  conflicts: Finding[];
  wrongLanguages: Finding[];
  empty: Finding[];
  /** Empty if no row has a label. */
  unlabelled: Finding[];
}

const finding = ({ place, text }: FileRow, detail?: string): Finding => ({ place, text, detail });

/** Commonest first. */
function tally(values: readonly string[]): Map<string, number> {
  const counts = [...groupBy(values, (value) => value)].map(([value, { length }]) => [value, length] as const);
  return new Map(counts.sort((a, b) => b[1] - a[1]));
}

function conflictIn(copies: readonly FileRow[]): Finding[] {
  const [first, ...others] = copies.filter(({ label }) => label !== undefined);
  const rival = others.find(({ label }) => label !== first.label);
  return rival ? [finding(rival, `${rival.label}, but ${first.label} at ${first.place}`)] : [];
}

/** `detectable` are the languages that the detector knows: it can say nothing of another tag. */
export function inspectCorpus(
  rows: readonly FileRow[],
  detector: Detector,
  detectable: readonly string[],
): CorpusInspection {
  const tokens = new Tokens();
  const wrongLanguages: Finding[] = [];
  const written = tally(
    rows.map((row) => {
      const detected = scan(row.text, tokens).count > 0 ? detector.detect(tokens) : UNDETERMINED;
      const isTelling = detected !== UNDETERMINED && tokens.count >= FEWEST_TOKENS;
      if (isTelling && row.lang && row.lang !== detected && detectable.includes(row.lang)) {
        wrongLanguages.push(finding(row, `tagged ${row.lang}, reads as ${detected}`));
      }
      return row.lang ?? (detected === UNDETERMINED ? (row.hint ?? detected) : detected);
    }),
  );
  const translated = tally(rows.flatMap(({ translation }) => Object.keys(translation ?? {})));
  const labels = [...tally(rows.flatMap(({ label }) => label ?? []))].map(([label, rows]) => ({ label, rows }));
  const filled = rows.filter(({ text }) => text.trim());
  const repeated = [...groupBy(filled, ({ text }) => fingerprint(text)).values()].filter(({ length }) => length > 1);
  return {
    rows: rows.length,
    labels,
    languages: [...new Set([...written.keys(), ...translated.keys()])].map((language) => ({
      language,
      rows: written.get(language) ?? 0,
      translations: translated.get(language) ?? 0,
    })),
    isSkewed: labels.some((label) => labels[0].rows >= SKEW * label.rows),
    rareLabels: labels.filter((label) => label.rows < FEWEST_ROWS_OF_LABEL).map(({ label }) => label),
    duplicates: repeated.flatMap(([first, ...copies]) => copies.map((copy) => finding(copy, `as ${first.place}`))),
    conflicts: repeated.flatMap(conflictIn),
    wrongLanguages,
    empty: rows.filter(({ text }) => !text.trim()).map((row) => finding(row)),
    unlabelled: labels.length > 0 ? rows.filter(({ label }) => label === undefined).map((row) => finding(row)) : [],
  };
}
