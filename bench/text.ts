// A `text` model with 60 labels beside static vectors, the transformer that it is compared with, and a word list.
import { join } from 'node:path';
import Sentiment from 'sentiment';
import { MINILM, Teacher } from '../models/recipes/space/teacher.ts';
import { InputError } from '../shared/base/errors.ts';
import { writeBundle } from '../trainer/bundle/write.ts';
import { count } from '../trainer/format/markdown.ts';
import { Race, rate } from './library/race.ts';
import { builtLibrary } from './measure/built.ts';
import { comparisonTable, figure } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { model2vec } from './peers/static.ts';
import { LABEL_SETS } from './reproduce/labels/sets.ts';
import { learnText } from './reproduce/labels/systems.ts';
import { trainCommand } from './train-command.ts';

const LANGUAGES = ['en', 'de', 'zh'];
const TEXTS = { ours: 2000, teacher: 100 };

export const run: Part = async function* (settings) {
  if (!settings.data) throw new InputError('This part needs --data.');
  const { train, test } = LABEL_SETS.massive(settings.data);
  const folder = join(settings.scratch, 'intents');
  writeBundle(folder, await learnText({ examples: train }));
  const classifier = await (await builtLibrary()).load([folder]);
  const [race, teacher, wordList] = [new Race(settings), new Teacher(MINILM), new Sentiment()];
  const rounds = [];
  for (const lang of LANGUAGES) {
    const texts = test.flatMap((row) => (row.lang === lang ? row.text : [])).slice(0, TEXTS.ours);
    const each = (call: (text: string) => unknown) => rate(texts.length, race.turn(texts, call));
    const options = { lang };
    const speeds = await race.run({
      given: each((text) => classifier.classify(text, options)),
      detected: each((text) => classifier.classify(text)),
      wordList: each((text) => wordList.analyze(text)),
      teacher: rate(
        TEXTS.teacher,
        race.turn([''], () => teacher.encode(texts.slice(0, TEXTS.teacher))),
      ),
    });
    rounds.push({ lang, texts, ...speeds });
  }
  const batches = model2vec(
    train,
    rounds.map(({ texts }) => texts),
    rounds[0].given.length,
  );
  yield comparisonTable(
    "Texts a second on one thread: massive's test requests, which MiniLM only encodes",
    ['crosstone', 'Peer'],
    rounds.flatMap(({ lang, texts, given, detected, ...peers }, at) => [
      {
        what: `${lang}, given, against model2vec in one batch`,
        ours: given,
        other: batches[at].seconds.map((each) => texts.length / each),
      },
      { what: `${lang}, given, against MiniLM in batches`, ours: given, other: peers.teacher },
      { what: `${lang}, detected, against MiniLM in batches`, ours: detected, other: peers.teacher },
      ...(lang === 'en' ? [{ what: 'en, given, against `sentiment`', ours: given, other: peers.wordList }] : []),
    ]),
  );
  const { train: questions } = LABEL_SETS.banking77(settings.data);
  const { seconds, megabytes } = trainCommand(questions, settings.scratch, 'text')();
  yield `\`train text\` on banking77's ${count(questions.length)} rows, with 77 labels and for all 40 languages, takes ${figure(seconds)} seconds and ${figure(megabytes)} MB.`;
};
