import { join } from 'node:path';
import { readRows } from '../../../trainer/files/read.ts';
import { languagesIn } from '../../../trainer/languages.ts';
import { seededRandom, shuffle } from '../../../trainer/maths/random.ts';
import type { TrainingRow } from '../../../trainer/pipeline/job.ts';
import { type Progress, silentProgress } from '../../../trainer/progress.ts';
import { translateCached } from '../common/cached-translation.ts';
import { CORPORA, type Corpus } from './corpora.ts';

export const LANGUAGES: string[] = languagesIn('sentiment');
const GIVEN_TRANSLATION_WEIGHT = 0.5;
const APERTIUM_WEIGHT = 0.5;
/** Apertium reaches these through Spanish. */
const BEYOND_SPANISH = ['fr', 'it', 'pt'];

type Translatable = TrainingRow & Required<Pick<TrainingRow, 'translation' | 'translationWeights'>>;

async function addMachineTranslations(rows: Translatable[], { machine }: Corpus): Promise<void> {
  const textIn = (row: Translatable, lang: string): string | undefined =>
    row.lang === lang ? row.text : row.translation[lang];
  for (const [from, targets] of Object.entries(machine?.into ?? {})) {
    const hasSource = (row: Translatable): boolean => row.lang === from || (from === 'es' && 'es' in row.translation);
    const chosen = shuffle(rows.filter(hasSource), seededRandom(1)).slice(0, machine?.rows);
    for (const to of targets) {
      const source = BEYOND_SPANISH.includes(to) ? 'es' : from;
      const translations = await translateCached(
        chosen.map((row) => textIn(row, source) as string),
        source,
        to,
      );
      for (const [at, row] of chosen.entries()) {
        row.translation[to] = translations[at];
        row.translationWeights[to] = APERTIUM_WEIGHT;
      }
    }
  }
}

export interface Reading {
  progress?: Progress;
  /** False saves the time of translating. Apertium translates nothing into English, German, Japanese or Chinese. */
  apertium?: boolean;
}

/** The train files of every corpus that may ship, with their own translations and Apertium's. */
export async function publicRows(
  data: string,
  { progress = silentProgress, apertium = true }: Reading,
): Promise<TrainingRow[]> {
  const step = progress.start('Reading and translating', CORPORA.length);
  const all: TrainingRow[][] = [];
  for (const corpus of CORPORA) {
    const files = corpus.languages.map((lang) => join(data, 'sentiment', corpus.name, `${lang}.train.jsonl.gz`));
    const read = await readRows(files);
    const offered = [...new Set(read.map(({ label }) => label as string))];
    const rows = read.map(({ text, label, lang, translation = {} }): Translatable => {
      const given = Object.entries(translation).filter(([language]) => LANGUAGES.includes(language));
      const worth = corpus.translationWeight ?? GIVEN_TRANSLATION_WEIGHT;
      return {
        text,
        label: label as string,
        lang: lang as string,
        offered,
        source: corpus.name,
        weight: corpus.weight,
        translation: Object.fromEntries(given),
        translationWeights: Object.fromEntries(given.map(([language]) => [language, worth])),
      };
    });
    if (apertium) await addMachineTranslations(rows, corpus);
    all.push(rows);
    step.advance();
  }
  step.done();
  return all.flat();
}
