import { expect, test } from 'vitest';
import { recordOf } from './record.ts';

const line = (row) => JSON.stringify(recordOf({ text: 'Hi', lang: 'en', translation: { es: 'Hola' }, ...row }));

test('columns that only repeat the record are not written twice', () => {
  const fields = JSON.parse('{"Text": "Hi", "Label": 1, "translation": {}, "__proto__": "x"}');
  expect(line({ label: '1', fields })).toBe(
    '{"text":"Hi","label":"1","lang":"en","translation":{"es":"Hola"},"__proto__":"x"}',
  );
});

test('a column with one of our names and another meaning is kept', () => {
  const fields = { body: 'Hi', text: 'mine', original_text: 'older', translation: 'by Friday' };
  expect(JSON.parse(line({ fields }))).toMatchObject({
    text: 'Hi',
    original_original_text: 'mine',
    original_text: 'older',
    original_translation: 'by Friday',
  });
});
