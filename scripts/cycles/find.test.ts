import { expect, test } from 'vitest';
import { findCycles } from './find.ts';
import { importsOf } from './imports.ts';

const cyclesIn = (...imports) =>
  findCycles(imports.map((each) => each.split(' '))).map(({ from, to }) => `${from} ${to}`);

test('every kind of import counts, and text that looks like one does not', () => {
  const code = `import type { A } from './a.ts'; export * from '../b.ts'; export type { C } from './c.ts';
    import 'hono'; await import('./d.ts'); type E = import('./e.ts').E; export const text = "import './f.ts'";`;
  expect(importsOf('x/y.ts', code)).toEqual(['x/a.ts', 'b.ts', 'x/c.ts', 'x/d.ts', 'x/e.ts']);
});

test('imports that run one way pass', () => {
  expect(cyclesIn('a/1 a/2', 'a/1 a/b/1', 'a/2 c/1', 'a/b/1 c/d/1', 'c/1 c/d/1')).toEqual([]);
});

test('files in a ring fail, and a file that only leads to it does not', () => {
  expect(cyclesIn('a/0 a/1', 'a/1 a/2', 'a/2 a/3', 'a/3 a/1')).toEqual(['a/1 a/2', 'a/2 a/3', 'a/3 a/1']);
});

test('folders fail though no file is in a cycle, however deep the files are', () => {
  expect(cyclesIn('a/b/1 c/1', 'c/d/2 a/2')).toEqual(['a/ c/', 'c/ a/']);
  expect(cyclesIn('a/b/1 a/c/1', 'a/c/2 a/b/2')).toEqual(['a/b/ a/c/', 'a/c/ a/b/']);
  expect(cyclesIn('a/1 a/b/1', 'a/b/2 a/2')).toEqual(['a/* a/b/', 'a/b/ a/*']);
});
