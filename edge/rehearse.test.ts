import { expect, it } from 'vitest';
import { rehearse } from './rehearse.ts';

it('goes all the way to an answer', async () => {
  expect((await rehearse()).at(-1)).toMatchObject({ rehearsal: { scores: { no: 0.5, yes: 0.5 } } });
});
