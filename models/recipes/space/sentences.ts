import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Source } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import { readCorpus } from '../common/documents.ts';
import { isEvaluationText, textsOf } from '../common/evaluation-texts.ts';

export interface Sentence {
  text: string;
  source: string;
  /** Its English translation, if it has one. */
  english?: string;
}

/** Only sources with stated open terms. leipzig tests the detector, and m-absa states no terms. */
export const SOURCES: Source[] = [
  { name: 'tatoeba', credit: "Tatoeba's contributors; Tiedemann 2020", terms: 'CC BY 2.0 FR' },
  { name: 'commonvoice', credit: "Mozilla Common Voice's contributors", terms: 'CC0' },
  { name: 'ud', credit: 'The authors of nine Universal Dependencies treebanks', terms: 'CC BY-SA 4.0' },
  { name: 'tico19', credit: 'Anastasopoulos et al. 2020', terms: 'CC0' },
  { name: 'talpco', credit: 'Nomoto et al. 2018 and 2019', terms: 'CC BY 4.0' },
  { name: 'chatbot', credit: 'songys/Chatbot_data', terms: 'MIT' },
  { name: 'ntrex', credit: 'Federmann et al. 2022', terms: 'CC BY-SA 4.0' },
];

/** The public sentences of each language. None equals a text on which `train text` is tested. */
export function readSentences(data: string): Map<string, Sentence[]> {
  const isTested = isEvaluationText(textsOf(readCorpus(data, 'labels', /\.test\./)));
  const files = readdirSync(join(data, 'text')).filter((file) => !file.includes('.test.'));
  const rows = SOURCES.flatMap(({ name }) => {
    const own = files.filter((file) => file.startsWith(`${name}.`));
    const found = readCorpus(data, 'text', new RegExp(`^(${own.join('|')})$`));
    if (name === 'ntrex') found.push(...readCorpus(data, 'languages', /^ntrex\.train\./));
    // NTREX's groups are articles, and the number in an id aligns their sentences.
    const pairOf = ({ id, group }: (typeof found)[number]): string | undefined =>
      name === 'ntrex' ? id.split('-').at(-1) : group;
    return found.map((row) => ({ ...row, source: name, pair: pairOf(row) && `${name} ${pairOf(row)}` }));
  }).filter(({ text }) => !isTested(text));
  const english = new Map(rows.flatMap(({ lang, pair, text }) => (lang === 'en' && pair ? [[pair, text]] : [])));
  return new Map(
    [...groupBy(rows, ({ lang }) => lang)].map(([language, own]) => [
      language,
      own.map(({ text, source, pair }) => ({ text, source, english: english.get(pair as string) })),
    ]),
  );
}
