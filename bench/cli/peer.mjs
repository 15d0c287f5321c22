// What one would write around the `sentiment` package: stream JSON Lines, add a score, and write in large pieces.
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import Sentiment from 'sentiment';

const [input, output] = process.argv.slice(2);
const sentiment = new Sentiment();

function scored(line) {
  const row = JSON.parse(line);
  row.sentiment = sentiment.analyze(row.text).comparative;
  return `${JSON.stringify(row)}\n`;
}

async function* scoreLines(chunks) {
  let rest = '';
  for await (const chunk of chunks) {
    const lines = (rest + chunk).split('\n');
    rest = lines.pop();
    yield lines.map(scored).join('');
  }
}

await pipeline(createReadStream(input, 'utf8'), scoreLines, createWriteStream(output));
