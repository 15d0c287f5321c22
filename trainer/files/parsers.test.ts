import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseJson } from './json.ts';
import { RecordSplitter } from './split-records.ts';
import { blocksOf, linesOf } from './text.ts';

const SEEDED = { seed: 1, numRuns: 300 };
const awkward = fc.string({ unit: fc.constantFrom('a', 'é', '😀', ' ', ',', '"', '\n', '\t') });

function byLine(text, delimiter, width) {
  const splitter = new RecordSplitter(delimiter, width);
  return [...text.split(/(?<=\n)/).flatMap((line) => splitter.split(line, false)), ...splitter.split('', true)];
}

test('quoted cells come back as they were', () => {
  const tables = fc.array(fc.array(awkward, { minLength: 1 }), { minLength: 1 });
  fc.assert(
    fc.property(tables, (rows) => {
      const text = rows
        .map((cells) => `${cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',')}\n`)
        .join('');
      expect(byLine(text, ',').map(({ cells }) => cells)).toEqual(rows);
    }),
    SEEDED,
  );
});

test('any text splits alike in one piece and in many, and loses no letter', () => {
  fc.assert(
    fc.property(fc.array(awkward), fc.constantFrom(',', '\t'), (lines, delimiter) => {
      const text = `${lines.join('\n')}\n`;
      const whole = new RecordSplitter(delimiter, 2).split(text, true);
      expect(byLine(text, delimiter, 2)).toEqual(whole);
      const letters = (some) => some.replace(/[^aé]/g, '');
      expect(letters(whole.map(({ cells, raw }) => raw ?? cells.join('')).join(''))).toBe(letters(text));
    }),
    SEEDED,
  );
});

test('lines do not depend on where the bytes were cut', () =>
  fc.assert(
    fc.asyncProperty(awkward, fc.integer({ min: 1, max: 9 }), async (text, size) => {
      const bytes = Buffer.from(`${text}.`);
      const chunks = Array.from({ length: Math.ceil(bytes.length / size) }, (_, at) =>
        bytes.subarray(at * size, (at + 1) * size),
      );
      const lines = [];
      for await (const block of blocksOf(chunks)) lines.push(...linesOf(block));
      expect(lines).toEqual(`${text}.`.split('\n'));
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
