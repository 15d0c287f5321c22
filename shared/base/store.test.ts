import { expect, test } from 'vitest';
import { Store, slotFor } from './store.ts';

function shelf(sizes, room) {
  const store = new Store({ bytes: room, inTurn: (load) => load() });
  const opened = [];
  const slots = sizes.map((bytes, at) => slotFor(async () => ({ bytes, at: opened.push(at) && at })));
  const use = (...wanted) => store.complete(() => wanted.map((at) => store.get(slots[at])?.at));
  return { use, opened, kept: () => [...slots.keys()].filter((at) => slots[at].value) };
}

test('past its room, a store lets go of what was used longest ago, and loads it again when asked', async () => {
  const { use, opened, kept } = shelf([40, 40, 40], 100);
  for (const at of [0, 1, 0, 2]) await use(at);
  expect(kept()).toEqual([0, 2]);
  expect(await use(1)).toEqual([1]);
  expect(opened).toEqual([0, 1, 2, 1]);
});

test('work that needs more than its room is still done', async () => {
  const { use, kept } = shelf([80, 80, 300], 100);
  expect(await use(0, 1, 2)).toEqual([0, 1, 2]);
  expect(kept()).toEqual([2]);
});

test('a load that failed is tried again', async () => {
  const store = new Store();
  let attempts = 0;
  const slot = slotFor(async () => (attempts++ === 0 ? Promise.reject(new Error('offline')) : { bytes: 1 }));
  await expect(store.complete(() => store.get(slot))).rejects.toThrow('offline');
  expect(await store.complete(() => store.get(slot))).toEqual({ bytes: 1 });
});
