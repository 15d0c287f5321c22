import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { load } from '../library/node.ts';
import { nodeEngine } from '../trainer/classify/node-engine.ts';
import recorded from './fixtures/bundles/scores.json';

// Users keep their bundles. These were written by earlier code, and are never written again: a new format adds its own.
test.each(Object.entries(recorded))(
  '%s still gives its recorded scores, on both engines and from its own graph',
  async (name, trials) => {
    const classifier = await load([`test/fixtures/bundles/${name}`], { engine: nodeEngine });
    const storedGraph = await nodeEngine(readFileSync(`test/fixtures/bundles/${name}/model.onnx`));
    for (const { lang, text, scores } of trials) {
      const [fromGraph] = await classifier.classifyAll([text], { lang });
      const fromFile = await storedGraph(classifier.features(text, { lang }));
      for (const [k, [label, score]] of Object.entries(scores).entries()) {
        expect(Math.abs(fromFile[k] - score)).toBeLessThan(0.02);
        expect(classifier.classify(text, { lang })[name].scores[label]).toBeCloseTo(score, 5);
        expect(Math.abs(fromGraph[name].scores[label] - score)).toBeLessThan(0.02);
      }
    }
  },
);
