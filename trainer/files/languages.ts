import { locate } from '../../library/locate.ts';
import { groupBy } from '../../shared/base/group-by.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { FileRow } from '../../shared/files/row.ts';
import { Detector } from '../../shared/language/detector.ts';
import { UNDETERMINED } from '../../shared/language/tags.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';

const MIN_SURE_TOKENS = 8;
const MAX_READ = 5000;
const tokens = new Tokens();

interface Guess {
  lang: string;
  /** It was stated; or the text is no short one, and each half of it tells the same. */
  isSure: boolean;
}

function guess({ text, lang: stated }: FileRow, detector: Detector): Guess {
  if (stated) return { lang: stated, isSure: true };
  const detect = (part: string): string => detector.detect(scan(part, tokens));
  const lang = detect(text.slice(0, MAX_READ));
  if (lang === UNDETERMINED || tokens.count < MIN_SURE_TOKENS) return { lang, isSure: false };
  const middle = tokens.starts[tokens.count >> 1];
  return { lang, isSure: detect(text.slice(0, middle)) === lang && detect(text.slice(middle, MAX_READ)) === lang };
}

/** The languages that a file is really in, commonest first. A few stray guesses do not make one. */
function languagesOf(guesses: Guess[]): string[] {
  const told = guesses.filter(({ lang }) => lang !== UNDETERMINED);
  const groups = [...groupBy(told, ({ lang }) => lang).values()].sort((a, b) => b.length - a.length);
  const isEstablished = (group: Guess[], rank: number): boolean => {
    const sure = group.filter(({ isSure }) => isSure).length;
    const share = group.length / told.length;
    return rank === 0 || sure >= 0.02 * told.length || share >= (group.length < 3 ? 0.3 : 0.15);
  };
  return groups.filter(isEstablished).map(([{ lang }]) => lang);
}

function settleFile(rows: FileRow[], detector: Detector): string[] {
  const guesses = rows.map((row) => guess(row, detector));
  const languages = languagesOf(guesses);
  return guesses.map(({ lang, isSure }, at) => {
    if (isSure || languages.includes(lang)) return lang;
    const { text, hint = '' } = rows[at];
    if (lang === UNDETERMINED && languages.includes(hint)) return hint;
    scan(text.slice(0, MAX_READ), tokens);
    return detector.closest(tokens, languages.length > 0 ? languages : ['en']);
  });
}

/**
 * Detects the language of rows that state none. A short or ambiguous row takes one of its file's languages: that of its
 * locale if it tells none, or else the closest.
 *
 * @example
 * const [{ lang }] = await settleLanguages(await readRows(['tickets.csv']));
 */
export async function settleLanguages<Kind extends FileRow>(
  rows: readonly Kind[],
): Promise<(Kind & { lang: string })[]> {
  if (rows.every(({ lang }) => lang)) return rows as (Kind & { lang: string })[];
  const detector = await Detector.open(await Bundle.open(locate(DETECTOR)), []);
  const settled = new Map<Kind, string>();
  for (const ofFile of groupBy(rows, ({ file }) => file).values()) {
    for (const [at, lang] of settleFile(ofFile, detector).entries()) settled.set(ofFile[at], lang);
  }
  return rows.map((row) => ({ ...row, lang: settled.get(row) as string }));
}
