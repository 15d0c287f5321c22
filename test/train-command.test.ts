import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { command } from '../trainer/cli/train.ts';
import { madeUpReviews } from './made-up-reviews.ts';
import { jsonLines, runCommand, scratch } from './run-command.ts';

const REVIEWS = jsonLines(madeUpReviews(90));
const train = (path, file, out = 'model', ...more) =>
  runCommand(command, 'sentiment', path(file), '--out', path(out), ...more);

test('ends with the scores and the next command, and names no local path in the bundle', async () => {
  const path = scratch({ 'reviews.jsonl': REVIEWS });
  const { stdout } = await train(path, 'reviews.jsonl', 'model', '--name', 'mood');
  expect(stdout).toMatch(/de .*measured on translations\n +en +\d+ +[\d.]+ +[\d.]+\n/);
  expect(stdout).toContain(`npx crosstone classify --model ${path('model')}`);
  expect((await load([path('model')])).classify('The book is superb.').mood.label).toBe('positive');
  for (const file of ['model.json', 'README.md'])
    expect(readFileSync(path(`model/${file}`), 'utf8')).not.toMatch(/crosstone-test-|reviews\.jsonl/);
});

test.each([
  ['one label', jsonLines(madeUpReviews(30, ['a', 'a', 'a'])), /Every row has the label "a"/],
  [
    'a label for each row',
    jsonLines(madeUpReviews(30).map((row, at) => ({ ...row, label: `t${at}` }))),
    /30 different labels.*--label-column/,
  ],
  [
    'too little text',
    jsonLines([
      { text: 'good', label: 'a', lang: 'en' },
      { text: 'bad', label: 'b', lang: 'en' },
    ]),
    /too few/i,
  ],
  ['a broken line', `${REVIEWS}{"text": \n`, /line 91/],
])('%s is refused, and the earlier bundle stays', async (_, rows, message) => {
  const path = scratch({ 'reviews.jsonl': REVIEWS, 'bad.jsonl': rows });
  await train(path, 'reviews.jsonl');
  const earlier = readFileSync(path('model/model.json'), 'utf8');
  await expect(train(path, 'bad.jsonl')).rejects.toThrow(message);
  expect(readFileSync(path('model/model.json'), 'utf8')).toBe(earlier);
});

test('never replaces a folder that is not a bundle, nor loses a file kept in one', async () => {
  const path = scratch({ 'reviews.jsonl': REVIEWS, 'mine/model.json': '{"format": "layers-model"}' });
  await expect(train(path, 'reviews.jsonl', 'mine')).rejects.toThrow(/not a model bundle/);
  await expect(train(path, 'reviews.jsonl', 'text')).rejects.toThrow(/"text" cannot be a model's name/);
  await train(path, 'reviews.jsonl');
  writeFileSync(path('model/weights/notes.txt'), 'mine');
  await train(path, 'reviews.jsonl');
  expect(readFileSync(path('model/weights/notes.txt'), 'utf8')).toBe('mine');
  expect(readdirSync(path('.')).sort()).toEqual(['mine', 'model', 'reviews.jsonl']);
});

test('killed while it writes, it leaves a whole bundle', async () => {
  const path = scratch({ 'reviews.jsonl': REVIEWS });
  await train(path, 'reviews.jsonl');
  const child = spawn(process.execPath, [
    'dist/cli.js',
    'train',
    'sentiment',
    path('reviews.jsonl'),
    '--out',
    path('model'),
    '--seed',
    '2',
  ]);
  const watcher = watch(path('.'), () => child.kill('SIGKILL'));
  const [, signal] = await once(child, 'exit');
  watcher.close();
  expect(signal).toBe('SIGKILL');
  expect((await load([path('model')])).classify('The book is superb.').model.label).toBe('positive');
});
