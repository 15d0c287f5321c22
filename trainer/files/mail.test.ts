import { expect, test } from 'vitest';
import { scratch } from '../../test/run-command.ts';
import { readRows } from './read.ts';

const mail = (...lines) => lines.join('\r\n');
const LEGACY = mail(
  'From: Anna <anna@example.org>',
  'Subject: =?iso-8859-1?Q?R=FCckgabe?=',
  'Content-Type: multipart/mixed; boundary=part',
  '',
  '--part',
  'Content-Type: text/plain; charset=windows-1252',
  'Content-Transfer-Encoding: quoted-printable',
  '',
  'Die Gr=F6=DFe passt nicht.',
  '--part',
  'Content-Type: application/pdf',
  'Content-Transfer-Encoding: base64',
  '',
  'JVBERi0=',
  '--part--',
);
const PAGE = mail(
  'From: bo@example.org',
  'Content-Type: text/html',
  '',
  '<p>It <b>works</b> now.</p><blockquote type="cite">It is down!</blockquote><p>Thank you.</p>',
);
const REPLY = 'It works now.\n\n> It is down!\n\nThank you.';

test('an e-mail is its subject and body, alone or in a folder that labels it', async () => {
  const path = scratch({ 'mail/returns/1.eml': LEGACY, 'mail/solved/2.EML': PAGE });
  expect(await readRows([path('mail')], { note() {} })).toMatchObject([
    { label: 'returns', text: 'Rückgabe\n\nDie Größe passt nicht.' },
    { label: 'solved', text: REPLY },
  ]);
  expect(await readRows([path('mail/solved/2.EML')])).toMatchObject([{ text: REPLY }]);
});

test('a file that only has the name of one is refused', async () => {
  await expect(readRows([scratch({ 'notes.eml': 'Buy milk' })('notes.eml')])).rejects.toThrow('is not an e-mail');
});

test('a page that is an e-mail has no site around it, and loses only what is hidden', async () => {
  const page = '<style>p{color:red}</style><p hidden>Preview</p><p>It broke.</p><footer><address>Bo</address></footer>';
  const path = scratch({ '1.eml': mail('From: bo@example.org', 'Content-Type: text/html', '', page) });
  expect(await readRows([path('1.eml')])).toMatchObject([{ text: 'It broke.\n\nBo' }]);
});
