import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deserialize, serialize } from 'node:v8';
import { SPACE_FOLDER } from '../../library/locate.ts';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import { COMMON, embeddingsFile, weightsFile } from '../../shared/bundle/manifest.ts';
import { encodePack } from '../../trainer/bundle/encode-pack.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { terminalProgress } from '../../trainer/progress.ts';
import { conceptVectors, type Hub, type Lesson, learnHub, learnWords, lexiconOf } from '../../trainer/space/learn.ts';
import { Matrix } from '../../trainer/space/matrix.ts';
import { packEmbeddings } from '../../trainer/space/pack.ts';
import { Vocabulary } from '../../trainer/space/vocabulary.ts';
import { readSentences, type Sentence, SOURCES } from './space/sentences.ts';
import { LABSE, MINILM, Teacher } from './space/teacher.ts';
import { chooseWords, SUBTITLES } from './space/words.ts';

const DIMENSIONS = 320;
const CONCEPTS = 12_000;
const HUB = 'en';
const UNFINISHED = join(PACKAGE_ROOT, '.cache', 'space');

const CARD = `
## Method and accuracy

[The guide](../../docs/models.md#the-word-space) explains the space, and [the results](../../docs/results/labels.md) measure
it. No text of those label sets went into it. Rebuild it with \`npm run rebuild -- space --data DIR\`.
`;

/** Keeps a step's result until the bundle is written, so that an interrupted run goes on where it stopped. */
async function resumed<Result>(name: string, step: () => Promise<Result>): Promise<Result> {
  const file = join(UNFINISHED, name);
  if (!existsSync(file)) {
    mkdirSync(UNFINISHED, { recursive: true });
    writeFileSync(`${file}.${process.pid}`, serialize(await step()));
    renameSync(`${file}.${process.pid}`, file);
  }
  return deserialize(readFileSync(file));
}

const [ofMeaning, ofTranslation] = [new Teacher(MINILM), new Teacher(LABSE)];

const taught = async (teacher: Teacher, name: string, texts: readonly string[]): Promise<Matrix> =>
  new Matrix(await teacher.vectorsOf(name, texts), teacher.encoder.dimensions);

async function lessonOf(data: string, language: string, all: readonly Sentence[]): Promise<Lesson> {
  const words = chooseWords(
    data,
    language,
    all.map(({ text }) => text),
  );
  const translated = all.flatMap(({ text, english }) => (english && language !== HUB ? { text, english } : []));
  const sentences = all.flatMap(({ text, english }) => (english && language !== HUB ? [] : text));
  const vocabulary = new Vocabulary(language, words);
  return {
    vocabulary,
    wordVectors: await taught(ofTranslation, `words.${language}`, vocabulary.spellings),
    sentences,
    sentenceVectors: await taught(ofMeaning, `sentences.${language}`, sentences),
    translated,
  };
}

async function resumedHub(lesson: () => Promise<Lesson>): Promise<Hub> {
  const { words, axes, likenesses, bridge, fitted, ...hub } = await resumed('hub', async () => {
    const english = await lesson();
    const meanings = await taught(ofMeaning, `words.${HUB}`, english.vocabulary.spellings);
    const { vocabulary, ...learnt } = await learnHub(english, meanings, DIMENSIONS, CONCEPTS);
    return { ...learnt, words: vocabulary.words };
  });
  const revived = ({ values, width }: Matrix): Matrix => new Matrix(values, width);
  const vocabulary = new Vocabulary(HUB, words);
  return {
    ...hub,
    vocabulary,
    axes: revived(axes),
    likenesses: revived(likenesses),
    bridge: revived(bridge),
    fitted: revived(fitted),
  };
}

/** Rebuilds models/space. With languages as its parts it only prepares those, so that runs can share the work. */
export const run: Script = async (data, parts) => {
  const sentences = readSentences(data);
  const lessonIn = (language: string): Promise<Lesson> => lessonOf(data, language, sentences.get(language) ?? []);
  const hub = await resumedHub(() => lessonIn(HUB));
  const languages = parts.length > 0 ? parts : languagesIn('space');
  const files = new Map<string, Uint8Array>();
  const step = terminalProgress.start('Learning the languages', languages.length);
  for (const language of languages) {
    const [lexicon, spellings] = await resumed(language, async () => {
      const lesson = language === HUB ? undefined : await lessonIn(language);
      const { vocabulary } = lesson ?? hub;
      const words = vocabulary.spellings;
      const pack = await lexiconOf(vocabulary, lesson ? await learnWords(lesson, hub) : hub.fitted, hub);
      return [encodePack(pack), encodePack({ meta: { words }, arrays: {} })];
    });
    files.set(weightsFile(language), lexicon).set(embeddingsFile(language), spellings);
    step.advance();
  }
  step.done();
  if (parts.length > 0) return;

  const names = hub.concepts.map((word) => hub.vocabulary.words[word].spelling);
  const concepts = packEmbeddings(names, Int32Array.from(names.keys()), conceptVectors(hub).values, DIMENSIONS);
  files.set(embeddingsFile(COMMON), encodePack(concepts));
  const used = languages.flatMap((language) => sentences.get(language) ?? []);
  const sources = [
    ...SOURCES.map((source) => ({ ...source, rows: used.filter((row) => row.source === source.name).length })),
    SUBTITLES,
    MINILM.source,
    LABSE.source,
  ];
  const description = { task: 'space', method: 'default', labels: languages, languages, features: {} } as const;
  writeBundle(SPACE_FOLDER, { description: { ...description, metrics: [], sources }, files }, { card: CARD });
  rmSync(UNFINISHED, { recursive: true });
};
