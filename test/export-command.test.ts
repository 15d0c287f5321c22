import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { command } from '../trainer/cli/export.ts';
import { runCommand, scratch } from './run-command.ts';

const SPEECH = 'Frau Präsidentin, meine Damen und Herren! Wir haben heute lange über den Haushalt gesprochen. '.repeat(
  8,
);

test.each([
  ['sentiment', 'zh', '这本书很无聊，太失望了。'],
  ['genre', 'de', SPEECH],
])('an export of %s has one language, with the same answers and graph inputs', async (name, language, text) => {
  const path = scratch();
  await runCommand(command, name, '--languages', `en,${language}`, '--out', path('first'));
  await runCommand(command, path('first'), '--languages', language, '--out', path('second'), '--name', name);
  expect(readdirSync(path('second/weights')).filter((file) => file !== 'common.bin')).toEqual([`${language}.bin`]);

  const whole = await load([name]);
  const exported = await load([path('second')], { detector: path('second/languages') });
  expect(whole.classify(text)[name].label).not.toBeNull();
  expect(exported.classify(text)).toEqual(whole.classify(text));
  expect(exported.features(text)).toEqual(whole.features(text));
  expect(exported.models[name].files['model.onnx']).toEqual(whole.models[name].files['model.onnx']);
  expect(exported.classify('Good', { lang: 'en' })[name].reason).toBe('unsupported-language');
});

test('exporting again replaces the languages', async () => {
  const path = scratch();
  for (const language of ['en', 'zh'])
    await runCommand(command, 'sentiment', '--languages', language, '--out', path('a'));
  expect(readdirSync(path('a/embeddings'))).toEqual(['zh.bin']);
});

test("it refuses an unknown language, the model's own folder and a folder of other files", async () => {
  const path = scratch({ 'site/index.html': '' });
  const run = (model, language, out) => runCommand(command, model, '--languages', language, '--out', path(out));
  await expect(run('sentiment', 'fi', 'a')).rejects.toThrow('has no language "fi"');
  await expect(run('sentiment', 'en', 'site')).rejects.toThrow('not a model bundle');
  await run('sentiment', 'en', 'a');
  await expect(run(path('a'), 'en', 'a')).rejects.toThrow('the model itself');
});
