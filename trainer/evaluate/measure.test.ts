import { expect, test } from 'vitest';
import { locate } from '../../library/locate.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { subsetOf } from '../bundle/subset.ts';
import { measureDraft } from './measure.ts';

test('a language is measured on its own rows, and never on translations', async () => {
  const draft = await subsetOf(await Bundle.open(locate('sentiment')), ['en', 'zh']);
  const rows = [
    { text: 'Excellent, I love it!', label: 'positive', lang: 'en', translation: { zh: '太差了，非常失望。' } },
    { text: 'Terrible, a waste of money.', label: 'negative', lang: 'en' },
    { text: 'Sehr gut.', label: 'positive', lang: 'de', translation: { en: 'Awful.' } },
  ];
  const metrics = await measureDraft(draft, rows, 'held back');
  expect(metrics.sort((a, b) => b.rows - a.rows)).toEqual([
    { set: 'held back', language: 'en', rows: 2, figures: expect.objectContaining({ accuracy: 1, polarity: 1 }) },
  ]);
});
