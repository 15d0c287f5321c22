import { beforeAll, describe, expect, inject, test } from 'vitest';
import { resultOf, TEXT } from './expected.ts';
import { jsonFrom, run, tool } from './run.ts';

const project = inject('tooled');
const result = await resultOf('sentiment');

test.each([
  ['Node', 'node', []],
  ['Bun', tool('bun', project), ['--no-install']],
  ['Deno', tool('deno', project), ['run', '--allow-read']],
])('%s runs the library', async (_, runtime, options) => {
  expect(await jsonFrom(project, runtime, [...options, 'handler.js', 'sentiment', TEXT])).toEqual(result);
});

describe('CommonJS', () => {
  const expected = { result, refusal: 400, refuses: true };
  const compile = (...options) =>
    run(project, tool('tsc', project), [
      '--strict',
      '--skipLibCheck',
      '--target',
      'es2022',
      '--types',
      'node',
      ...options,
    ]);
  beforeAll(() => compile('--module', 'node16', 'service.cts'));

  test('TypeScript 5 finds the types without reading `exports`', () =>
    compile('--module', 'commonjs', '--moduleResolution', 'node10', '--noEmit', 'service.cts', 'types.ts'));

  test.each([
    ['as it is', []],
    ['where it cannot load an ES module', ['--no-experimental-require-module']],
  ])('`require` works %s', async (_, options) => {
    const script = `require('./service.cjs').classify(process.argv[1]).then(JSON.stringify).then(console.log)`;
    const { stdout } = await run(project, 'node', [...options, '--eval', script, TEXT]);
    // The service logs the request that it refuses.
    expect(JSON.parse(stdout.trim().split('\n').at(-1))).toEqual(expected);
  });

  test('`require` and `import` give one library', async () => {
    const script = `import('crosstone').then(({ load }) => console.log(load === require('crosstone').load))`;
    expect(await jsonFrom(project, 'node', ['--eval', script])).toBe(true);
  });

  test('Jest needs no setting, in its own environment or in jsdom', async () => {
    const variables = { TEXT, EXPECTED: JSON.stringify(expected) };
    const options = ['--json', '--no-cache', '--modulePathIgnorePatterns', 'next-', '--', '.spec.cjs'];
    expect(await jsonFrom(project, tool('jest', project), options, variables)).toMatchObject({ numPassedTests: 2 });
  });
});
