import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readdirSync, readFileSync, symlinkSync, watch, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { command } from '../trainer/cli/train.ts';
import { madeUpReviews } from './made-up-reviews.ts';
import { jsonLines, runCommand, scratch } from './run-command.ts';

const REVIEWS = jsonLines(madeUpReviews(120));
const train = (path, file, out = 'model', ...more) =>
  runCommand(command, 'sentiment', path(file), '--out', path(out), '--languages', 'en,de,zh', ...more);

test('ends with the scores and the next command, and names no local path in the bundle', async () => {
  const path = scratch({ 'reviews.jsonl': REVIEWS });
  const { stdout } = await train(path, 'reviews.jsonl', 'model', '--name', 'mood');
  expect(stdout).toMatch(/F1, %\n +en +\d+ +[\d.]+ +[\d.]+\n+Not measured: de, zh\./);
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
      { text: 'good', label: 'positive', lang: 'en' },
      { text: 'bad', label: 'negative', lang: 'en' },
    ]),
    /too few/i,
  ],
  ['a broken line', `${REVIEWS}{"text": \n`, /line 121/],
])('%s is refused, and the earlier bundle stays', async (_, rows, message) => {
  const path = scratch({ 'reviews.jsonl': REVIEWS, 'bad.jsonl': rows });
  await train(path, 'reviews.jsonl');
  const earlier = readFileSync(path('model/model.json'), 'utf8');
  await expect(train(path, 'bad.jsonl')).rejects.toThrow(message);
  expect(readFileSync(path('model/model.json'), 'utf8')).toBe(earlier);
});

test('a language that nothing reaches is refused before training', async () => {
  const path = scratch({ 'reviews.jsonl': REVIEWS });
  const run = runCommand(command, 'genre', path('reviews.jsonl'), '--out', path('model'), '--languages', 'en,sw');
  await expect(run).rejects.toThrow('"sw", which the word space lacks');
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

test.each([
  ['another task', ['genre', 'reviews.jsonl'], /holds a sentiment model/],
  ['another name', ['sentiment', 'reviews.jsonl', '--name', 'mood'], /holds the model "model"/],
  ['other labels', ['sentiment', 'topics.jsonl'], /holds a model with other labels/],
  ['fewer languages', ['sentiment', 'reviews.jsonl'], /--languages leaves out \("zh"\)/, 'en,de'],
])(
  'a model with %s replaces one only with --force',
  async (_, [task, file, ...more], message, languages = 'en,de,zh') => {
    const path = scratch({
      'reviews.jsonl': REVIEWS,
      'topics.jsonl': jsonLines(madeUpReviews(60, ['a', 'b', 'neutral'])),
    });
    await train(path, 'reviews.jsonl');
    const manifest = () => readFileSync(path('model/model.json'), 'utf8');
    const earlier = manifest();
    const run = (...flags) =>
      runCommand(command, task, path(file), '--out', path('model'), ...more, '--languages', languages, ...flags);
    await expect(run()).rejects.toThrow(message);
    expect(manifest()).toBe(earlier);
    await run('--force');
    expect(manifest()).not.toBe(earlier);
  },
);

test.each(['sentiment', 'languages'])('the shipped %s is never replaced, even through a link', async (name) => {
  // Training on these would fail too, so the test cannot harm the model.
  const path = scratch({ 'few.jsonl': jsonLines(['a', 'b'].map((label) => ({ text: label, label, lang: 'en' }))) });
  symlinkSync(resolve('models', name), path('link'));
  await expect(train(path, 'few.jsonl', 'link', '--force')).rejects.toThrow("one of crosstone's own models");
});

test.each(['SIGKILL', 'SIGINT'])(
  '%s while it writes leaves a whole bundle, and Ctrl-C nothing else',
  async (signal) => {
    const path = scratch({ 'reviews.jsonl': REVIEWS });
    await train(path, 'reviews.jsonl');
    const child = spawn(process.execPath, [
      'dist/cli.js',
      'train',
      'sentiment',
      path('reviews.jsonl'),
      '--out',
      path('model'),
      '--languages',
      'en,de,zh',
    ]);
    const watcher = watch(path('.'), () => child.kill(signal));
    await once(child, 'exit');
    watcher.close();
    expect(child.killed).toBe(true);
    expect((await load([path('model')])).classify('The book is superb.').model.label).toBe('positive');
    if (signal === 'SIGINT') expect(readdirSync(path('.')).sort()).toEqual(['model', 'reviews.jsonl']);
  },
);
