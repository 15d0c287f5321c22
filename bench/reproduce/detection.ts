import { join } from 'node:path';
import { eld } from 'eld/large';
import { locate } from '../../library/locate.ts';
import { readCorpus } from '../../models/recipes/common/documents.ts';
import { sentimentTestRows } from '../../models/recipes/reviews/test-files.ts';
import type { Script } from '../../scripts/run-named.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import type { Unlabelled } from '../../shared/files/row.ts';
import { Detector } from '../../shared/language/detector.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { scan } from '../../shared/text/scanner.ts';
import { Tokens } from '../../shared/text/tokens.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import { markdownTable, percent } from '../../trainer/format/markdown.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { RESULTS, saveSection } from '../measure/results.ts';
import { runPython } from '../peers/python.ts';

const LANGUAGES = languagesIn('space');
/** eld has no Indonesian, and neither peer has Serbian in Latin letters, so these count as their neighbours. */
const NEIGHBOURS: Record<string, string> = { id: 'ms', sr: 'hr' };
const MOST_OF_A_LANGUAGE = 1000;

const tokens = new Tokens();

/** A Chinese or Japanese character says about as much as three letters. */
const lengthOf = ({ text, lang }: Unlabelled): number => text.length * (lang === 'zh' || lang === 'ja' ? 3 : 1);

function testSets(data: string): Record<string, Unlabelled[]> {
  const reviews = sentimentTestRows(data) as Unlabelled[];
  const sets = {
    "Web sentences (Lingua's own test)": readCorpus(data, 'text', /^leipzig\./),
    'Requests to an assistant (massive)': readCorpus(data, 'labels', /^massive\.\w+\.test\./),
    'Reviews and tweets of up to 100 characters': reviews.filter((row) => lengthOf(row) <= 100),
    'Those of up to 30 characters': reviews.filter((row) => lengthOf(row) <= 30),
  };
  const some = (rows: Unlabelled[]): Unlabelled[] =>
    [...groupBy(rows, ({ lang }) => lang).values()].flatMap((own) =>
      own.filter((_, at) => at % Math.ceil(own.length / MOST_OF_A_LANGUAGE) === 0),
    );
  return Object.fromEntries(Object.entries(sets).map(([name, rows]) => [name, some(rows)]));
}

function sharesOf(rows: readonly Unlabelled[], answers: readonly string[], same = NEIGHBOURS): [string, number][] {
  const merged = (language: string): string => same[language] ?? language;
  return [...groupBy(rows.keys(), (at) => rows[at].lang)].map(([language, own]) => [
    language,
    mean(own.map((at) => Number(merged(answers[at]) === merged(language)))),
  ]);
}

export const run: Script = async (data) => {
  const detector = await Detector.open(await Bundle.open(locate(DETECTOR)), []);
  // crosstone skips links and mentions, so eld is told to as well.
  eld.enableTextCleanup(true);
  eld.setLanguageSubset(LANGUAGES);
  const [lines, weakest]: string[][][] = [[], []];
  for (const [name, rows] of Object.entries(testSets(data))) {
    const texts = rows.map(({ text }) => text);
    const answers = [
      texts.map((text) => detector.closest(scan(text, tokens), LANGUAGES)),
      texts.map((text) => eld.detect(text).language),
      runPython<string[]>('detect.py', { languages: LANGUAGES, texts }),
    ];
    const shares = answers.map((own) => sharesOf(rows, own).map(([, share]) => share));
    lines.push([name, String(shares[0].length), ...shares.map((own) => percent(mean(own)))]);
    const lowest = sharesOf(rows, answers[0], {})
      .sort(([, a], [, b]) => a - b)
      .slice(0, 6);
    weakest.push([name, lowest.map(([language, share]) => `${language} ${percent(share, 0)}`).join(', ')]);
  }
  for (const section of [
    `## Named rightly\n\n${markdownTable(['Texts', 'Languages', 'crosstone', 'eld large', 'Lingua'], lines)}`,
    `## crosstone's weakest languages\n\n${markdownTable(['Texts', 'Languages'], weakest)}`,
  ]) {
    saveSection(join(RESULTS, 'detection.md'), section);
    console.log(section);
  }
};
