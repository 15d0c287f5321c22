import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { nodeEngine } from '../trainer/classify/node-engine.ts';
import recorded from './fixtures/bundles/scores.json';

// Users keep their bundles. These were written by earlier code, and are never written again: a new format adds its own.
test.each(Object.entries(recorded))('%s still gives its recorded scores, on both engines', async (name, trials) => {
  const classifier = await load([`test/fixtures/bundles/${name}`], { engine: nodeEngine });
  for (const { lang, text, scores } of trials) {
    const [fromGraph] = await classifier.classifyAll([text], { lang });
    for (const [label, score] of Object.entries(scores)) {
      expect(classifier.classify(text, { lang })[name].scores[label]).toBeCloseTo(score, 5);
      expect(Math.abs(fromGraph[name].scores[label] - score)).toBeLessThan(0.02);
    }
  }
});
