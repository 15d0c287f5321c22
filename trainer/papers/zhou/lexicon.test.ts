import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { InputError } from '../../../shared/base/errors.ts';
import { readLexicon } from './lexicon.ts';

const folder = mkdtempSync(join(tmpdir(), 'lexicon-'));
afterAll(() => rmSync(folder, { recursive: true }));

function read(contents) {
  writeFileSync(join(folder, 'words.tff'), contents);
  return readLexicon(join(folder, 'words.tff'));
}

test.each([
  ['MPQA', 'type=weaksubj len=1 word1=good pos1=adj\nlen=1 word1=good pos1=noun\ntype=strongsubj word1=naïve\n'],
  ['a list from Windows', '\ufeffgood\r\n\r\n naïve \r\n'],
  ['UTF-16', Buffer.from('\ufeffgood\nnaïve', 'utf16le')],
  ['scores and comments', '; about\n# more\ngood\t3\nnaïve,-1\n'],
  ['a spreadsheet’s quotes', '"good",3\n"naïve",-1\n'],
])('reads %s', async (_, contents) => {
  expect(await read(contents)).toEqual(['good', 'naïve']);
});

test('refuses a file with no words', async () => {
  await expect(read('# nothing\n')).rejects.toThrow(InputError);
});
