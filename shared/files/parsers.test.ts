import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './json.ts';
import { recordsIn } from './records.ts';
import { blocksOf, decode } from './text.ts';
import { readSheets } from './xlsx/read.ts';
import { workbookBytes } from './xlsx/write.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const awkward = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ' ', ',', '"', '\n', '\t') });
const tables = (cell) => fc.array(fc.array(cell, { minLength: 1 }), { minLength: 1 });
const inQuotes = (cell) => `"${cell.replaceAll('"', '""')}"`;

async function* streamOf(parts) {
  yield* parts;
}

async function all(stream) {
  const parts = [];
  for await (const part of stream) parts.push(part);
  return parts;
}

function byLine(text, dialect) {
  const records = [];
  let rest = '';
  for (const line of [...text.split(/(?<=\n)/), '']) {
    const read = recordsIn(rest + line, dialect, { first: records.length + 1, isLast: line === '' });
    records.push(...read.records);
    rest = read.rest;
  }
  return records;
}

test('quoted cells come back as they were, wherever the text is cut', () => {
  fc.assert(
    fc.property(tables(awkward), (rows) => {
      const text = rows.map((cells) => `${cells.map(inQuotes).join(',')}\n`).join('');
      expect(byLine(text, { delimiter: ',' }).map(({ cells }) => cells)).toEqual(rows);
    }),
    SEEDED,
  );
});

test('a space after the comma moves nothing into another column', () => {
  const bare = (rows) => rows.map((cells) => cells.map((cell) => cell.trimStart()));
  fc.assert(
    fc.property(tables(awkward), fc.constantFrom(',', ', ', ',  '), (rows, between) => {
      const text = rows.map((cells) => `${cells.map(inQuotes).join(between)}\n`).join('');
      const { records } = recordsIn(text, { delimiter: ',', isSpaced: true });
      expect(records.map(({ cells }) => cells)).toEqual(bare(rows));
    }),
    SEEDED,
  );
});

test('no text loses a letter, however broken its quotes', () => {
  const letters = (some) => some.replace(/[^aé]/g, '');
  fc.assert(
    fc.property(fc.array(awkward), fc.constantFrom(',', '\t'), (lines, delimiter) => {
      const [text, dialect] = [`${lines.join('\n')}\n`, { delimiter, width: 2 }];
      for (const records of [byLine(text, dialect), recordsIn(text, dialect).records]) {
        expect(letters(records.map(({ cells, raw }) => raw ?? cells.join('')).join(''))).toBe(letters(text));
      }
    }),
    SEEDED,
  );
});

test('lines do not depend on where the bytes were cut', () =>
  fc.assert(
    fc.asyncProperty(awkward, fc.nat(8), fc.constantFrom('utf8', 'utf16le'), async (text, more, encoding) => {
      const head = Buffer.from(`\ufeff${text.replaceAll('\n', '\r\n')}.`, encoding);
      const size = more + 1;
      const chunks = Array.from({ length: Math.ceil(head.length / size) }, (_, at) =>
        head.subarray(at * size, (at + 1) * size),
      );
      const { pieces } = decode({ head, isWhole: true, chunks: streamOf(chunks) }, 'a.txt');
      expect((await all(blocksOf(pieces))).join('')).toBe(`${text}.\n`);
    }),
    SEEDED,
  ));

test('keeping a long number changes nothing else', () => {
  fc.assert(
    fc.property(fc.array(fc.oneof(fc.string(), awkward, fc.integer(), fc.constant(1e300))), (values) => {
      expect(parseJson(`[${JSON.stringify(values)},-90071992547409931]`)).toEqual([values, '-90071992547409931']);
    }),
    SEEDED,
  );
});

test('any text comes back from a workbook as it was written', () => {
  const unit = fc.constantFrom(...'a<&"\0\x1b\t\r =😀\uffff', '_x000D_', '&amp;', '_x0041', ']]>');
  return fc.assert(
    fc.asyncProperty(tables(fc.string({ unit }).map((text) => `${text}.`)), async (rows) => {
      const [sheet] = readSheets(Buffer.concat(await all(workbookBytes(streamOf([rows])))), () => {});
      expect(sheet.rows.map(({ cells }) => cells)).toEqual(rows);
    }),
    { ...SEEDED, numRuns: 60 },
  );
});
