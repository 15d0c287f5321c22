import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SHIPPED_MODELS } from './loader.ts';
import { SHIPPED_LABELS } from './shipped.ts';

test("the types' labels are those of the shipped bundles", () => {
  const labelsOf = (name) => JSON.parse(readFileSync(`models/${name}/model.json`, 'utf8')).labels;
  expect(SHIPPED_LABELS).toEqual(Object.fromEntries(SHIPPED_MODELS.map((name) => [name, labelsOf(name)])));
});
