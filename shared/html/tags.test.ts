import fc from 'fast-check';
import { Tokenizer } from 'htmlparser2';
import { expect, test } from 'vitest';
import { NO_ATTRIBUTES } from './attributes.ts';
import { readTags } from './tags.ts';

function ours(html: string, isInSvg: boolean) {
  const events = [];
  readTags(html, {
    open: ({ name }, attributes) => events.push([name, attributes]),
    close: ({ name }) => events.push([name]),
    text: (start, end) => events.push(html.slice(start, end)),
    isInSvg: () => isInSvg,
  });
  return events;
}

function theirs(html: string, isInSvg: boolean) {
  const events = [];
  const nameAt = (start, end) => html.slice(start, end).toLowerCase();
  let [name, attributes, key, value] = ['', NO_ATTRIBUTES, '', ''];
  const ignore = () => {};
  new Tokenizer(
    { decodeEntities: false, recognizeSelfClosing: true },
    {
      onopentagname: (start, end) => ([name, attributes] = [nameAt(start, end), { ...NO_ATTRIBUTES }]),
      onattribname: (start, end) => ([key, value] = [nameAt(start, end), '']),
      onattribdata: (start, end) => (value = html.slice(start, end)),
      onattribend() {
        if (Object.hasOwn(attributes, key)) attributes[key] ??= value;
      },
      onopentagend: () => events.push([name, attributes]),
      onselfclosingtag: () => events.push([name, attributes], ...(name === 'br' ? [] : [[name]])),
      onclosetag: (start, end) => events.push([nameAt(start, end)]),
      ontext: (start, end) => events.push(html.slice(start, end)),
      isInForeignContext: () => isInSvg,
      oncdata: ignore,
      oncomment: ignore,
      ondeclaration: ignore,
    },
  ).write(html);
  return events;
}

const piece = fc.constantFrom(
  ...'<<>>/!?-=="\' \n\téx字',
  ...['<a ', '<P', '<br', '</a', '</', '<blockquote ', '<!--', '-->', '<![CDATA[', ']]>', '<!doctype'],
  ...['<script>', '</script', '</SCRIPT>', '<title ', '</title>', '<xmp>', '</xmp>', '<plaintext>', '<scripts>'],
  ...[' class', ' ID=', ' href="', ' aria-hidden=', ' hidden', ' data-id='],
);

test('leaping finds the tags and the text that the plain tokenizer does', () => {
  const property = fc.property(fc.array(piece, { maxLength: 30, size: 'max' }), fc.boolean(), (pieces, isInSvg) => {
    const html = `${pieces.join('')} >end`;
    expect(ours(html, isInSvg)).toEqual(theirs(html, isInSvg));
  });
  fc.assert(property, { seed: 3, numRuns: 3000 });
});

test.each(['<!--', '<![CDATA[', '<!', '<script>', '<a b="'])('%s may stay open for megabytes', (start) => {
  expect(ours(`a${start}${'-]<x'.repeat(2 ** 22)}`, false)[0]).toBe('a');
});
