import { expect, it } from 'vitest';
import { load } from './library.ts';

it('loads a staged model by its name', async () => {
  const classifier = await load(['sentiment'], { languages: ['de'] });
  const result = classifier.classify('Das Essen war hervorragend, wir kommen gerne wieder!');
  expect(result).toMatchObject({ language: 'de', sentiment: { label: 'positive' } });
});

it('lists what is staged when a name is unknown', async () => {
  await expect(load(['sentimnet'])).rejects.toThrow(/No model is called "sentimnet". Staged: .*sentiment/);
});
