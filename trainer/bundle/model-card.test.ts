import { expect, test } from 'vitest';
import { modelCard } from './model-card.ts';

const manifest = {
  task: 'sentiment',
  method: 'default',
  version: '0123abcd',
  labels: ['<img src=x>', 'a|b\n# c', '__proto__', '[x](y)'],
  languages: ['en', 'es'],
  metrics: [
    { set: 'held back', language: 'en', rows: 1200, figures: { accuracy: 0.8612, polarity: 0.9 } },
    { set: 'held back', language: 'es', rows: 1200, onTranslations: true, figures: { accuracy: 0.8 } },
  ],
  sources: [{ name: 'a|b', rows: 5, credit: 'Someone', terms: 'CC BY 4.0' }],
};

test('the card has the scores and sources, but none that was measured on translations', () => {
  const card = modelCard('my tickets', manifest);
  expect(card).toContain('| held back | en | 1,200 | 86.1 | 90.0 |');
  expect(card).not.toContain('80.0');
  expect(card).toContain('| a\\|b | 5 | Someone | CC BY 4.0 |');
  expect(card).toContain("classify('Your text')['my tickets']");
});

test('labels stay text', () => {
  const labels = String.raw`- Labels: \<img src=x\>, a\|b \# c, \_\_proto\_\_, \[x\](y)`;
  expect(modelCard('tickets', manifest).split('\n')).toContain(labels);
});
