import { mkdir, readdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { eld as eldExtraSmall } from 'eld/extrasmall';
import { eld as eldLarge } from 'eld/large';
import { locate } from '../../library/locate.ts';
import { readCorpus } from '../../models/recipes/common/documents.ts';
import { LANGUAGES } from '../../models/recipes/reviews/public-rows.ts';
import { RESULTS } from '../../scripts/results-folder.ts';
import type { Script } from '../../scripts/run-named.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { Unlabelled } from '../../shared/files/row.ts';
import { Detector } from '../../shared/language/detector.ts';
import { UNDETERMINED } from '../../shared/language/tags.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import { count, markdownTable, percent } from '../../trainer/evaluate/markdown.ts';

const NEIGHBOURS = ['gl', 'no'];
const tokens = new Tokens();

/** A column of a table: whether a row counts towards its figure. */
type Columns = Record<string, (row: Unlabelled) => boolean>;

/** One line for each language, and their mean. */
function table(rows: readonly Unlabelled[], columns: Columns): string {
  const languages = [...groupBy(rows, ({ lang }) => lang)].sort(([a], [b]) => a.localeCompare(b));
  const shares = languages.map(([, own]) =>
    Object.values(columns).map((holds) => own.filter(holds).length / own.length),
  );
  const means = Object.keys(columns).map((_, column) => mean(shares.map((line) => line[column])));
  return markdownTable(
    ['Language', 'Texts', ...Object.keys(columns)],
    [
      ...languages.map(([language, own], at) => [
        language,
        count(own.length),
        ...shares[at].map((share) => percent(share)),
      ]),
      ['**Mean**', '', ...means.map((share) => `**${percent(share, 2)}**`)],
    ],
  );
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
  const reviews = await readReviews(data);
  const news = readCorpus(data, 'languages', /\.test\./);

  // crosstone skips links and mentions, so eld is told to as well.
  for (const eld of [eldLarge, eldExtraSmall]) eld.enableTextCleanup(true);
  const peers: Columns = {
    'eld large': ({ text, lang }) => eldLarge.detect(text).language === lang,
    'eld extra small': ({ text, lang }) => eldExtraSmall.detect(text).language === lang,
  };
  const named: Columns = { crosstone: (row) => detect(row) === row.lang };
  const open = { ...named, ...peers, 'crosstone `und`': (row: Unlabelled) => detect(row) === UNDETERMINED };
  const sections = [
    ['Reviews and tweets of up to 100 characters: named rightly', table(upTo(reviews, 100), open)],
    ['Those of up to 30 characters', table(upTo(reviews, 30), open)],
  ];

  for (const eld of [eldLarge, eldExtraSmall]) eld.setLanguageSubset(LANGUAGES);
  const closest = ({ text, lang }: Unlabelled): boolean => detector.closest(scan(text, tokens), LANGUAGES) === lang;
  const foreign = news.filter(({ lang }) => !LANGUAGES.includes(lang));
  const refused = { 'Outside the ten': isOutside, 'Named rightly': named.crosstone };
  sections.push(
    [
      'Up to 100 characters, with each detector held to the ten languages',
      table(upTo(reviews, 100), { crosstone: closest, ...peers }),
    ],
    ['Reviews and tweets of any length', table(reviews, refused)],
    [
      'News sentences in the ten languages',
      table(
        news.filter(({ lang }) => LANGUAGES.includes(lang)),
        refused,
      ),
    ],
    [
      'News sentences in 26 other languages',
      table(
        foreign.filter(({ lang }) => !NEIGHBOURS.includes(lang)),
        refused,
      ),
    ],
    [
      'News sentences in Galician and Norwegian',
      table(
        foreign.filter(({ lang }) => NEIGHBOURS.includes(lang)),
        refused,
      ),
    ],
  );

  const page = [
    '# Language detection: results',
    'Written by `npm run reproduce -- detection --data DIR`, from test files. Figures are percentages of texts. A ' +
      "text's true language is its file's, so a foreign review in a file counts against every detector. Length " +
      'limits are a third as long for Chinese and Japanese. Italian has only tweets.',
    ...sections.map(([title, body]) => `## ${title}\n\n${body}`),
  ].join('\n\n');
  await mkdir(RESULTS, { recursive: true });
  await writeFile(join(RESULTS, 'detection.md'), `${page}\n`);
  console.log(page);
};
