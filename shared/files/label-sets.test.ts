import { expect, test } from 'vitest';
import { checkSingle, labelsIn } from './label-sets.ts';

test.each([
  [['Price', 'Logistics']],
  ['Price, Logistics'],
  [' Price;Logistics; Price '],
  ['Price | Logistics'],
  ['["Price", "Logistics"]'],
  ["['Price', 'Logistics']"],
  ['[Price, Logistics]'],
])('%j holds two labels', (cell) => {
  expect(labelsIn(cell)).toEqual(['Price', 'Logistics']);
});

test.each([[''], ['[]'], [[]], [undefined], [null]])('%j holds none', (cell) => {
  expect(labelsIn(cell)).toEqual([]);
});

test('a name in a list keeps its comma', () => {
  expect([labelsIn(['Home, garden']), labelsIn('["Home, garden"]')]).toEqual([['Home, garden'], ['Home, garden']]);
});

test('only labels that combine others are taken for several', () => {
  expect(() => checkSingle(['Home, garden', 'Toys, games', 'Books'])).not.toThrow();
  expect(() => checkSingle(['Price', 'Logistics', 'Logistics, Price'])).toThrow('--multi-label');
});
