import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { command as classify } from '../trainer/cli/classify.ts';
import { command as evaluate } from '../trainer/cli/evaluate.ts';
import { command as train } from '../trainer/cli/train.ts';
import { REQUESTS } from './made-up-requests.ts';
import { runCommand, scratch } from './run-command.ts';

const csv = (rows) => `text,labels\n${rows.map(({ text, label }) => `"${text}","${label}"\n`).join('')}`;
const pairs = REQUESTS.flatMap((row, at) => {
  const other = REQUESTS[(at + 13) % REQUESTS.length];
  return row.label === other.label ? [] : { text: `${row.text}. ${other.text}`, label: `${row.label}, ${other.label}` };
});
const greetings = ['Hello', 'Good morning', 'Thank you', 'Have a nice day', 'Bye'].map((text) => ({ text, label: '' }));

test('rows with several labels need --multi-label, and are then learned, measured and written label by label', async () => {
  const path = scratch({
    'rows.csv': csv([...REQUESTS, ...pairs, ...greetings]),
    'new.csv': csv([
      { text: 'Ich habe mein Passwort vergessen und mein Paket ist nicht angekommen', label: "['login', 'Delivery']" },
      { text: 'Thank you and good morning', label: '' },
    ]),
  });
  const learn = ['text', path('rows.csv'), '--out', path('model'), '--languages', 'de', 'en'];
  await expect(runCommand(train, learn, '--skip-bad-rows')).rejects.toThrow(/"billing, delivery".*--multi-label/);
  await runCommand(train, learn, '--multi-label');
  expect(readdirSync(path('model/weights'))).toEqual(['common.bin', 'de.bin', 'en.bin']);

  const { stdout } = await runCommand(evaluate, path('new.csv'), '--model', path('model'), '--json');
  expect(JSON.parse(stdout)).toMatchObject({ microF1: 1, accuracy: 1, abstained: 0 });
  await runCommand(
    classify,
    '--input',
    path('new.csv'),
    '--model',
    path('model'),
    '--output',
    path('out.csv'),
    '--jobs',
    '1',
  );
  const [, both, neither] = readFileSync(path('out.csv'), 'utf8').split('\n');
  expect(both).toMatch(/,de,"(login, delivery|delivery, login)",/);
  expect(neither).toMatch(/,en,,[\d.e-]+,none,/);
});
