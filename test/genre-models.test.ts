// The shipped models on model-written documents, which come from none of their sources.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { hardWrapped, withoutBreaks } from '../models/recipes/documents/reshape.ts';
import { nodeEngine } from '../trainer/classify/node-engine.ts';

const documents = String(readFileSync(new URL('fixtures/documents.jsonl', import.meta.url)))
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));
const classifier = await load(['genre', 'register']);

test.each(documents)('genre: $lang $register is $genre, however it is laid out', ({ text, lang, genre }) => {
  const answer = classifier.classify(text, { lang }).genre;
  expect(answer.label).toBe(genre);
  for (const reshape of [hardWrapped, withoutBreaks])
    expect(classifier.classify(reshape(text), { lang }).genre).toEqual(answer);
});

test('register is right on most documents in its languages, and abstains in the others', () => {
  const { languages } = classifier.models.register;
  const answered = documents.map((row) => ({
    ...row,
    answer: classifier.classify(row.text, { lang: row.lang }).register,
  }));
  const supported = answered.filter(({ lang }) => languages.includes(lang));
  expect(supported.filter(({ answer, register }) => answer.label === register).length).toBeGreaterThan(
    0.7 * supported.length,
  );
  expect(answered.filter(({ answer }) => answer.reason === 'unsupported-language')).toHaveLength(
    answered.length - supported.length,
  );
});

test('a cookie notice, an error page and a list of links get no confident ordinary register', () => {
  for (const { text } of documents.filter(({ register }) => register === 'generated')) {
    const { label, confidence = 0 } = classifier.classify(text).register;
    expect(label === 'generated' || confidence < 0.5, text).toBe(true);
  }
});

test('a talk that is not political is a speech, and spoken', () => {
  const { genre, register } = classifier.classify(
    `Liebe Gäste, liebe Freunde, ich freue mich sehr, dass ihr heute alle gekommen seid. Als wir vor zwanzig Jahren diesen
    Chor gegründet haben, waren wir zu fünft. Wisst ihr noch, wie wir damals klangen? Ich möchte heute vor allem Danke sagen.
    Ich danke euch für eure Geduld, und ich bin stolz auf das, was wir gemeinsam geschafft haben. Lasst uns nun die Gläser
    heben. Ich wünsche uns allen einen schönen Abend. Vielen Dank.`,
  );
  expect([genre.label, register.label]).toEqual(['speech', 'spoken']);
});

test('evidence is whole words in a script without spaces', () => {
  const text = '警察表示，昨天发生的事故造成三人受伤，政府已经开始调查。'.repeat(2);
  const words = classifier.classify(text, { explain: true }).genre.evidence.filter(({ end }) => end < text.length);
  expect(words.map((word) => word.text)).toContain('警察');
});

test('a single sentence is too short', () => {
  const { genre, register } = classifier.classify('The committee will meet again on Tuesday.');
  expect([genre.reason, register.reason]).toEqual(['too-short', 'too-short']);
});

test('the ONNX graphs give the same scores', async () => {
  const graphs = await load(['genre', 'register'], { engine: nodeEngine });
  for (const { text, lang } of documents) {
    const [result] = await graphs.classifyAll([text], { lang });
    for (const name of ['genre', 'register']) {
      for (const [label, score] of Object.entries(classifier.classify(text, { lang })[name].scores ?? {})) {
        expect(Math.abs(result[name].scores[label] - score)).toBeLessThan(0.01);
      }
    }
  }
});
