import { readFileSync } from 'node:fs';
import { parseHTML } from 'linkedom';
import { expect, test } from 'vitest';
import { locate } from '../library/locate.ts';
import { Bundle } from '../shared/bundle/bundle.ts';
import { sum } from '../trainer/arrays.ts';
import { subsetOf } from '../trainer/bundle/subset.ts';
import { writeBundle } from '../trainer/bundle/write.ts';
import { command } from '../trainer/cli/evaluate.ts';
import { sentiment } from '../trainer/tasks/sentiment/task.ts';
import { learn } from './learn.ts';
import { madeUpTickets } from './made-up-tickets.ts';
import { jsonLines, runCommand, scratch } from './run-command.ts';

const THINGS = ['book', 'hotel', 'phone', 'film'];
const clear = THINGS.flatMap((thing) => [
  { text: `This ${thing} is excellent and I love it.`, label: 'Positive' },
  { text: `This ${thing} is terrible, a waste of money.`, label: 'negative ' },
]);
const mislabelled = { text: 'Wonderful, the best I have had <script>alert(1)</script>', label: 'negative', lang: 'en' };
const unsupported = { text: 'ეს კარგია', label: 'positive', lang: 'ka' };

async function englishModel(folder, relabel = (label) => label) {
  const draft = await subsetOf(await Bundle.open(locate('sentiment')), ['en']);
  draft.description.labels = draft.description.labels.map(relabel);
  await writeBundle(folder, draft);
  return folder;
}

test('it counts mistakes and abstentions as wrong, by language and by file', async () => {
  const path = scratch({ 'a.jsonl': jsonLines(clear), 'b.jsonl': jsonLines([mislabelled, unsupported]) });
  const args = [path('a.jsonl'), path('b.jsonl'), '--model', 'sentiment'];
  expect(JSON.parse((await runCommand(command, args, '--json')).stdout)).toMatchObject({
    rows: 10,
    accuracy: 0.8,
    macroF1: expect.closeTo((8 / 9 + 0.8) / 2, 6),
    abstentions: { 'unsupported-language': 1 },
    perLanguage: [
      { language: 'en', rows: 9, accuracy: 8 / 9 },
      { language: 'ka', accuracy: 0 },
    ],
    perFile: [{ accuracy: 1 }, { accuracy: 0 }],
  });
  const { stdout } = await runCommand(command, args);
  expect(stdout).toMatch(/Accuracy +80.0% +95% interval 49.0–94.3/);
  expect(stdout).toMatch(/negative +positive +\(none\)\n +negative +4 +1 +0\n +positive +0 +4 +1/);
});

test('translations are measured apart', async () => {
  const path = scratch({ in: jsonLines([{ ...clear[0], translation: { zh: '太差了，非常失望。' } }]) });
  expect(JSON.parse((await runCommand(command, path('in'), '--model', 'sentiment', '--json')).stdout)).toMatchObject({
    accuracy: 1,
    perLanguage: [{ language: 'en' }, { language: 'zh', onTranslations: true, accuracy: 0 }],
  });
});

test("labels that are none of the model's are refused, and a few are reported", async () => {
  const urgent = { text: 'Help', label: 'urgent' };
  const path = scratch({ all: jsonLines([urgent]), some: jsonLines([...clear, urgent]) });
  await expect(runCommand(command, path('all'), '--model', 'sentiment')).rejects.toThrow('never "urgent"');
  expect((await runCommand(command, path('some'), '--model', 'sentiment')).stderr).toMatch(/line 9.*wrong: 1 row/);
});

test('the report stands alone, shows evidence, and keeps text and labels as text', async () => {
  const label = '<img src=x>';
  const path = scratch({ in: jsonLines([clear[0], { ...clear[1], label }, { ...mislabelled, label }]) });
  const model = await englishModel(path('model'), (each) => (each === 'negative' ? label : each));
  await runCommand(command, path('in'), '--model', model, '--report', path('report.html'));
  const { document } = parseHTML(readFileSync(path('report.html'), 'utf8'));
  const texts = (selector) => [...document.querySelectorAll(selector)].map(({ textContent }) => textContent);
  expect(texts('script, img, link, [src], [href]')).toEqual([]);
  expect(texts('svg')).toHaveLength(2);
  expect(texts('blockquote')).toEqual([mislabelled.text]);
  expect(texts('blockquote mark.for')).toContain('Wonderful');
  expect(texts('th')).toContain(label);
  expect(texts('li p')).toContain('in, line 3');
  expect(document.toString()).not.toContain(path(''));
});

test('--against fails only if the new model is significantly worse', async () => {
  const path = scratch({ many: jsonLines(clear), few: jsonLines(clear.slice(0, 4)) });
  const opposite = { negative: 'positive', positive: 'negative' };
  const good = await englishModel(path('old/model'));
  const bad = await englishModel(path('new/model'), (label) => opposite[label] ?? label);
  async function outcome(file, model, against) {
    const { code, stdout } = await runCommand(command, path(file), '--model', model, '--against', against, '--json');
    const { verdict, pValue } = JSON.parse(stdout).against;
    return [code, verdict, pValue];
  }
  expect(await outcome('many', bad, good)).toEqual([2, 'worse', expect.closeTo(2 / 256, 9)]);
  expect(await outcome('many', good, bad)).toEqual([0, 'better', expect.closeTo(2 / 256, 9)]);
  expect(await outcome('many', good, good)).toEqual([0, 'no-difference', 1]);
  expect(await outcome('few', bad, good)).toEqual([0, 'no-difference', expect.closeTo(2 / 16, 9)]);
});

test("a genre model's measures are listed beside the text, not painted over it", async () => {
  const text = 'Madam President, I want to thank you all. We must act now, and I believe that we can. '.repeat(6);
  const path = scratch({ in: jsonLines([{ text, label: 'legal' }]) });
  await runCommand(command, path('in'), '--model', 'genre', '--report', path('report.html'));
  const { document } = parseHTML(readFileSync(path('report.html'), 'utf8'));
  expect(document.querySelector('blockquote').textContent).toBe(text);
  expect(text).not.toContain(document.querySelector('.measures mark').textContent);
});

test('many labels give the most confused pairs and the weakest labels, not a matrix', async () => {
  const rows = madeUpTickets(30, 300).map(({ text, lang, label }) => ({ text, lang, label }));
  const swapped = rows.map((row) => (row.label === 'topic 3' ? { ...row, label: 'topic 7' } : row));
  const path = scratch({ 'test.jsonl': jsonLines(swapped) });
  writeBundle(path('topics'), await learn(sentiment, { examples: rows }));
  const { stdout } = await runCommand(command, path('test.jsonl'), '--model', path('topics'));
  expect(stdout).toMatch(/Most confused pairs\n.*\n +topic 7 +topic 3 +10\b/);
  expect(stdout).toMatch(/The weakest labels, %\n.*\n +topic 7 /);
  expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThan(100);
});

test('the weakest language comes first by its name, and confidence has one meaning', async () => {
  const german = clear.map(({ label }) => ({ text: 'Das Paket kam am Montag.', label, lang: 'de' }));
  const rows = [...clear, ...clear, ...clear, ...german, ...german, unsupported];
  const path = scratch({ in: jsonLines(rows) });
  const { stdout } = await runCommand(command, path('in'), '-m', 'sentiment');
  expect(stdout).toMatch(/German \(de\).*\n.*English \(en\).*\n.*Georgian \(ka\)/);

  const { byConfidence, coverage } = JSON.parse(
    (await runCommand(command, path('in'), '-m', 'sentiment', '--json')).stdout,
  );
  expect(byConfidence.length).toBeGreaterThan(1);
  for (const [at, { from }] of byConfidence.entries()) {
    const above = byConfidence.slice(at);
    const [kept, right] = [sum(above.map((bin) => bin.rows)), sum(above.map((bin) => bin.rows * bin.accuracy))];
    expect(coverage.find(({ minConfidence }) => minConfidence === from)).toMatchObject({
      coverage: kept / rows.length,
      precision: expect.closeTo(right / kept, 9),
    });
  }
});
