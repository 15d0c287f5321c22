import { gunzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ABSENT } from '../../shared/linear/feature-table.ts';
import { Model } from '../../shared/model.ts';
import { idOf } from '../../shared/text/spelling.ts';
import { learn } from '../../test/learn.ts';
import { madeUpDocuments } from '../../test/made-up-documents.ts';
import { madeUpReviews } from '../../test/made-up-reviews.ts';
import { encodeManifest, manifestOf, openDraft } from '../bundle/draft.ts';
import { petrenz } from '../papers/petrenz/paper.ts';
import { zhou } from '../papers/zhou/paper.ts';
import { genre } from '../tasks/genre/task.ts';
import { sentiment } from '../tasks/sentiment/task.ts';
import { Passages } from './privacy.ts';

test.each([
  ['a rewrapped quotation', 'Hi, my login is zork and it fails', 'Sorry.\n> my login is\n> zork and it', 'Sorry'],
  ['a short sentence', 'It broke. Key zork. Help', 'You said: key ZORK! We see', 'You said We see'],
  ['a short line', 'Regards\nAda Zork', 'Noted\n> Ada Zork', 'Noted'],
  ['a run of glyphs', '你好我的密码是紫色大象请帮忙', '您说我的密码是紫色大象请稍等', '您说 稍等'],
  ['only words in common', 'The zork is fine', 'A zork is what I got', 'A zork is what I got'],
])('%s is counted once', (_, first, second, fresh) => {
  const passages = new Passages();
  expect(passages.withoutRepeats(first, 0)).toBe(first);
  expect(
    passages
      .withoutRepeats(second, 1)
      .match(/\p{L}+/gu)
      .join(' '),
  ).toBe(fresh);
});

const documents = madeUpDocuments('en', { report: 50, statute: 50, talk: 50 });
const PLANTED = [
  ...['Thrice now.', 'I asked thrice.', 'So thrice it is.', 'Not thrice.', 'Thrice?'].map((text) => ({ text })),
  ...['Says xyzzy.', 'Xyzzy again.'].map((text) => ({ text })),
  ...['One from frobnitz.', 'Reply to frobnitz.', 'Frobnitz is closed.'].map((text) => ({ text, group: 'thread' })),
  ...['', 'You wrote\n> ', 'Fwd\n> > '].map((lead) => ({ text: `${lead}my password is plover and it fails\n` })),
  ...[1, 2, 3].map((n) => ({
    text: `Mail ${n} zorblax@quuxcorp.example ${n} /home/plugh/a.txt ${n} 4929123456781234.`,
  })),
];

describe.each([
  ['sentiment', sentiment, madeUpReviews(150)],
  ["Zhou et al.'s", zhou, madeUpReviews(150)],
  ['genre', genre, documents],
  ["Petrenz and Webber's", petrenz, documents],
])('a %s bundle', (_, task, rows) => {
  test('has only the words of three documents, readable or hashed', async () => {
    const examples = rows.map((row, at) => {
      // Every third row has the same label, so that the planted words are telling ones.
      const { text = '', group } = PLANTED[at % 3 === 0 ? at / 3 : -1] ?? {};
      const translation = row.translation && { de: `${text} ${row.translation.de}` };
      return { ...row, group, text: `${text} ${row.text}`, translation };
    });
    const draft = await learn(task, { examples, languages: [] });
    const contents = [
      encodeManifest(manifestOf(draft)),
      ...[...draft.files.values()].map((bytes) => gunzipSync(bytes)),
    ];
    const readable = Buffer.concat(contents).toString('latin1');
    const model = new Model(await openDraft(draft));
    const tables = await Promise.all(model.languages.map(async (each) => (await model.read(each)).scorer.table));
    const isKnown = (word) => readable.includes(word) || tables.some((table) => table.find(idOf(word)) !== ABSENT);
    expect(['thrice', 'xyzzy', 'frobnitz', 'plover', 'zorblax', 'quuxcorp', 'plugh'].filter(isKnown)).toEqual([
      'thrice',
    ]);
    expect(readable).not.toContain('49291234');
  });
});
