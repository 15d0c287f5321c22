import { expect, test } from 'vitest';
import { scratch } from '../../test/files/scratch.ts';
import { readExamples, readUnlabelled } from './examples.ts';
import { settleLabels } from './labels.ts';

const file = scratch();
const quiet = { note() {} };
const examples = (header, cells, options = {}) =>
  readExamples([file('a.tsv', [`text\t${header}`, ...cells.map((cell) => `Some text\t${cell}`)].join('\n'))], {
    ...quiet,
    lang: 'en',
    ...options,
  });
const labels = async (...given) => (await examples(...given)).map(({ label }) => label);
const languages = async (lines, options = {}) =>
  (await readUnlabelled([file('a.txt', lines.join('\n'))], { ...quiet, ...options })).map(({ lang }) => lang);

test("labels take their commonest spelling, or a model's", async () => {
  const written = ['Not urgent', ' not  URGENT ', 'Not urgent', '__proto__', '1.0', '1'];
  expect(await labels('label', written)).toEqual(['Not urgent', 'Not urgent', 'Not urgent', '__proto__', '1', '1']);
  expect(await labels('label', ['SPAM.', 'ham'], { labels: ['Spam'] })).toEqual(['Spam', 'ham']);
});

test('ratings become polarities, and class numbers do not', async () => {
  const polar = ['negative', 'neutral', 'positive'];
  expect(await labels('Rating', ['1', '3.0', '4,5'])).toEqual(polar);
  expect(await labels('label', ['2 stars', '★★★☆☆', '5.0 out of 5 stars'])).toEqual(polar);
  expect(await labels('label', ['1', '3', '5'], { labels: polar })).toEqual(polar);
  expect(await labels('label', ['1', '2'], { labels: polar })).toEqual(['1', '2']);
  expect(await labels('label', ['1', '3', '5'])).toEqual(['1', '3', '5']);
  expect(await labels('stars', ['1', '5'], { stars: false })).toEqual(['1', '5']);
  await expect(labels('score', ['2', '9'])).rejects.toThrow(/row 3: "9" is not a rating from 1 to 5/);
});

test('priorities stay labels beside a model of polarity, and a test may still use bare ratings', async () => {
  const options = { labels: ['negative', 'neutral', 'positive'] };
  for (const [column, written] of [
    ['priority', '1234'],
    ['priority', '12345'],
    ['label', '1234'],
  ]) {
    expect(await labels(column, [...written], options)).toEqual([...written]);
  }
  const tested = (labelColumn, written) =>
    settleLabels(
      [...written].map((label) => ({ label, labelColumn })),
      { ...quiet, ...options },
      'test',
    ).map(({ label }) => label);
  expect(tested('label', '14')).toEqual(['negative', 'positive']);
  expect(tested('csat', '25')).toEqual(['negative', 'positive']);
  expect(tested('priority', '14')).toEqual(['1', '4']);
});

test('a missing or ambiguous label is refused', async () => {
  await expect(labels('label', ['a', ''])).rejects.toThrow(/row 3: it has no label/);
  await expect(labels('category\tpriority', ['a\tb'])).rejects.toThrow(
    /"category", "priority". Choose with --label-column/,
  );
  await expect(labels('owner', ['a'])).rejects.toThrow(/which column has the label/);
  await expect(labels('label', [])).rejects.toThrow(/has no rows/);
});

test("a help desk's teams are not taken for documents", async () => {
  const groups = async (of) =>
    (
      await examples(
        'label\tGroup',
        Array.from({ length: 120 }, (_, at) => `a\t${of(at)}`),
      )
    )[0].group;
  expect(await groups((at) => at >> 1)).toBe('0');
  expect(await groups((at) => at % 2)).toBeUndefined();
});

const ENGLISH = Array.from(
  { length: 60 },
  (_, at) => `My order number ${at} has not arrived and nobody is answering the phone`,
);
const SPANISH = 'Mi pedido no ha llegado todavía y nadie contesta el teléfono de la tienda';

test("short rows take their file's language, and a plainly foreign row keeps its own", async () => {
  const found = await languages([
    ...ENGLISH,
    'ok',
    '👍',
    'Total fiasco',
    'Error 500',
    'No bueno',
    'زربة',
    SPANISH,
    '这本书很无聊，我看了一半就放下了',
  ]);
  expect(found.slice(ENGLISH.length)).toEqual(['en', 'en', 'en', 'en', 'en', 'en', 'es', 'zh']);
});

test('in a mixed file short rows choose among its languages', async () => {
  const italian = 'Il mio ordine non è ancora arrivato e nessuno risponde al telefono del negozio';
  expect(await languages([SPANISH, italian, 'Muchas gracias', 'Grazie mille'])).toEqual(['es', 'it', 'es', 'it']);
});

test('a locale settles only a row that tells no language, and brings none of its own', async () => {
  const rows = [`en_US,${SPANISH}`, `es-MX,${ENGLISH[0]}`, 'es-MX,👍', 'en_US.UTF-8,👍', 'nl-NL,👍', '??,👍'];
  const found = await readUnlabelled([file('a.csv', ['locale,text', ...rows].join('\n'))], quiet);
  expect(found.map(({ lang }) => lang)).toEqual(['es', 'en', 'es', 'en', 'en', 'en']);
});

test('--lang is for the whole file', async () => {
  expect(await languages([SPANISH, 'ok'], { lang: 'pt-BR' })).toEqual(['pt', 'pt']);
});
