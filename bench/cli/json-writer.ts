// Why `classify` has a JSON writer of its own: a run's work on each row, with it and with `JSON.stringify`.
import { load } from '../../library/node.ts';
import { JsonBytes } from '../../trainer/classify/writers/json-bytes.ts';
import { interleave, median, ratios, seconds } from '../measure/timing.ts';

const ROWS = 1500;

export async function jsonWriterGain(texts: readonly string[]): Promise<string> {
  const classifier = await load(['sentiment']);
  const lines = Array.from({ length: ROWS }, (_, id) => JSON.stringify({ id, text: texts[id % texts.length] }));
  const resultOf = (line: string): object => classifier.classify(JSON.parse(line).text);
  const out = new JsonBytes();

  function own(): Uint8Array {
    for (const line of lines) {
      out.text(line);
      out.extend(resultOf(line), false);
      out.ascii('\n');
    }
    return out.take();
  }
  const builtIn = (): Uint8Array =>
    Buffer.from(lines.map((line) => `${line.slice(0, -1)},${JSON.stringify(resultOf(line)).slice(1)}\n`).join(''));
  if (Buffer.compare(own(), builtIn()) !== 0) throw new Error('The two writers disagree.');

  const costs = await interleave(
    { own: () => seconds(own), builtIn: () => seconds(builtIn) },
    { rounds: 200, warmUps: 20 },
  );
  const ratio = median(ratios(costs.builtIn, costs.own)).toFixed(2);
  return `With \`JSON.stringify\` in place of our writer, parsing, classifying and writing a sentence takes ${ratio} times as long.`;
}
