import { rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Example } from '../shared/files/row.ts';
import { languagesOf } from '../trainer/pipeline/job.ts';
import { type Usage, usageOf } from './cli/command.ts';

/** Writes the rows to a file, and returns what runs the built `crosstone train` on it. `sentiment` keeps to their languages. */
export function trainCommand(rows: readonly Example[], folder: string, task = 'sentiment'): () => Usage {
  const [file, bundle] = ['rows.jsonl', 'trained'].map((name) => join(folder, name));
  const lines = rows.map(({ text, label, lang, translation }) => JSON.stringify({ text, label, lang, translation }));
  writeFileSync(file, `${lines.join('\n')}\n`);
  const options = task === 'sentiment' ? ['--languages', ...new Set(rows.flatMap(languagesOf))] : [];
  return () => {
    rmSync(bundle, { recursive: true, force: true });
    return usageOf('dist/cli.js', 'train', task, file, '--out', bundle, ...options);
  };
}
