import { readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eld as eldExtraSmall } from 'eld/extrasmall';
import { eld as eldLarge } from 'eld/large';
import { locate } from '../../library/locate.ts';
import { readCorpus } from '../../models/recipes/common/documents.ts';
import { LANGUAGES } from '../../models/recipes/reviews/public-rows.ts';
import type { Script } from '../../scripts/run-named.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { Unlabelled } from '../../shared/files/row.ts';
import { Detector } from '../../shared/language/detector.ts';
import { UNDETERMINED } from '../../shared/language/tags.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import { markdownTable, percent } from '../../trainer/format/markdown.ts';
import { RESULTS } from '../measure/results.ts';

const tokens = new Tokens();

/** A line of a table: whether a row counts towards its figure. */
type Lines = Record<string, (row: Unlabelled) => boolean>;

const byLanguage = (rows: readonly Unlabelled[]): [string, Unlabelled[]][] =>
  [...groupBy(rows, ({ lang }) => lang)].sort(([a], [b]) => a.localeCompare(b));

/** One column for each language, and their mean. */
function table(rows: readonly Unlabelled[], lines: Lines): string {
  const languages = byLanguage(rows);
  return markdownTable(
    ['', ...languages.map(([language]) => language), 'Mean'],
    Object.entries(lines).map(([name, holds]) => {
      const shares = languages.map(([, own]) => own.filter(holds).length / own.length);
      return [name, ...shares.map((share) => percent(share)), `**${percent(mean(shares))}**`];
    }),
  );
}

/** The mean over the languages, and the three lowest. */
function summary(rows: readonly Unlabelled[], holds: Lines[string]): string {
  const shares = byLanguage(rows).map(([lang, own]) => ({ lang, share: own.filter(holds).length / own.length }));
  const lowest = shares.toSorted((a, b) => a.share - b.share).slice(0, 3);
  return `${percent(mean(shares.map(({ share }) => share)))}% (least in ${lowest.map(({ lang, share }) => `${lang} ${percent(share)}`).join(', ')})`;
}

async function readReviews(data: string): Promise<Unlabelled[]> {
  // The second NLP&CC set repeats the first's reviews.
  const corpora = (await readdir(join(data, 'sentiment'))).filter((name) => !name.endsWith('mt2016'));
  return corpora.flatMap((name) => readCorpus(data, `sentiment/${name}`, /\.test\./));
}

/** A Chinese or Japanese character says about as much as three letters. */
const upTo = (rows: readonly Unlabelled[], letters: number): Unlabelled[] =>
  rows.filter(({ text, lang }) => text.length * (lang === 'zh' || lang === 'ja' ? 3 : 1) <= letters);

export const run: Script = async (data) => {
  const detector = await Detector.open(await Bundle.open(locate(DETECTOR)), []);
  const detect = ({ text }: Unlabelled): string => detector.detect(scan(text, tokens));
  const isOutside = (row: Unlabelled): boolean => ![UNDETERMINED, ...LANGUAGES].includes(detect(row));
  const reviews = (await readReviews(data)).filter(({ lang }) => LANGUAGES.includes(lang));
  const news = readCorpus(data, 'languages', /\.test\./);

  // crosstone skips links and mentions, so eld is told to as well.
  for (const eld of [eldLarge, eldExtraSmall]) eld.enableTextCleanup(true);
  const peers: Lines = {
    'eld large': ({ text, lang }) => eldLarge.detect(text).language === lang,
    'eld extra small': ({ text, lang }) => eldExtraSmall.detect(text).language === lang,
  };
  const named: Lines = { crosstone: (row) => detect(row) === row.lang };
  const open = { ...named, ...peers, 'crosstone `und`': (row: Unlabelled) => detect(row) === UNDETERMINED };
  const sections = [
    ['Reviews and tweets of up to 100 characters: named rightly', table(upTo(reviews, 100), open)],
    ['Those of up to 30 characters', table(upTo(reviews, 30), open)],
  ];

  for (const eld of [eldLarge, eldExtraSmall]) eld.setLanguageSubset(LANGUAGES);
  const closest = ({ text, lang }: Unlabelled): boolean => detector.closest(scan(text, tokens), LANGUAGES) === lang;
  const foreign = news.filter(({ lang }) => !LANGUAGES.includes(lang));
  sections.push(
    [
      'Up to 100 characters, with each detector held to the ten languages',
      table(upTo(reviews, 100), { crosstone: closest, ...peers }),
    ],
    [
      'Longer texts',
      `crosstone names ${summary(reviews, named.crosstone)} of reviews and tweets of any length, and ` +
        `${summary(news, named.crosstone)} of news sentences in all its languages. Of news sentences outside the ` +
        `ten languages, it keeps ${summary(foreign, isOutside)} from being read as one of them.`,
    ],
  );

  const page = [
    '# Language detection: results',
    'Written by `npm run reproduce -- detection --data DIR`, from test files. Figures are percentages of texts. A ' +
      "text's true language is its file's, so a foreign review in a file counts against every detector. Length " +
      'limits are a third as long for Chinese and Japanese.',
    ...sections.map(([title, body]) => `## ${title}\n\n${body}`),
  ].join('\n\n');
  await writeFile(join(RESULTS, 'detection.md'), `${page}\n`);
  console.log(page);
};
