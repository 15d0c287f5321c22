// From the first import to the first answer, in fresh processes.
import { execFileSync } from 'node:child_process';
import { comparisonTable } from './measure/comparison.ts';
import type { Part } from './measure/part.ts';
import { interleave, type Turn } from './measure/timing.ts';
import { writtenSentences } from './texts/written.ts';

const TEXT = JSON.stringify(writtenSentences('en')[0]);

const WINK = `
  const [{ default: winkNLP }, { default: model }] = await Promise.all([
    import('wink-nlp'),
    import('wink-eng-lite-web-model'),
  ]);
  const nlp = winkNLP(model, ['sbd', 'negation', 'sentiment']);
  nlp.readDoc(${TEXT}).out(nlp.its.sentiment);`;

const crosstone = (loading: string): string => `
  const { load } = await import('crosstone');
  const { reason } = (await ${loading}).classify(${TEXT}).sentiment;
  if (reason) throw new Error(reason);`;

/** The process times itself, since Node's own start would pull every ratio towards 1. */
function milliseconds(code: string): Turn {
  const script = `const start = performance.now(); ${code} console.log(String(performance.now() - start));`;
  return () => Number(execFileSync(process.execPath, ['--input-type=module', '--eval', script], { encoding: 'utf8' }));
}

export const run: Part = async function* ({ quick }) {
  const loadings = ["load(['sentiment'])", "load(['sentiment'], { languages: ['en'] })"];
  const turns = Object.fromEntries(loadings.map((loading) => [loading, milliseconds(crosstone(loading))]));
  const schedule = quick ? { rounds: 1 } : { rounds: 9, warmUps: 1 };
  const costs = await interleave<string>({ ...turns, wink: milliseconds(WINK) }, schedule);
  yield comparisonTable(
    "Importing, loading and one sentence, in ms after Node's own start",
    ['crosstone', '`wink-nlp`'],
    loadings.map((loading) => ({ what: `\`${loading}\``, ours: costs[loading], other: costs.wink })),
  );
};
