import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { mkdir, writeFile } from 'node:fs/promises';
import { availableParallelism, homedir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { groupBy } from '../../../trainer/arrays.ts';
import type { Progress } from '../../../trainer/progress.ts';
import type { TextList } from './texts.ts';

const SCRIPT = fileURLToPath(new URL('teacher.py', import.meta.url));
/** Outside the checkout, because it takes hours to fill. */
const CACHE = join(homedir(), '.cache', 'crosstone', 'teacher');

/** A list's path in the cache, without an extension. It changes with the texts. */
function pathOf({ source, language, texts }: TextList): string {
  const digest = createHash('sha256').update(JSON.stringify(texts)).digest('hex').slice(0, 16);
  return join(CACHE, `${source}.${language}.${digest}`);
}

async function runScript(files: string[], onFileDone: () => void): Promise<void> {
  const python = spawn(process.env.PYTHON ?? 'python3', [SCRIPT, ...files], { stdio: ['ignore', 'pipe', 'inherit'] });
  createInterface(python.stdout).on('line', onFileDone);
  const [code] = await once(python, 'close');
  if (code !== 0) throw new Error('teacher.py failed. See docs/models.md for what it needs.');
}

/** Has the teacher encode each list that the cache lacks, with a process for each core. */
export async function teach(lists: readonly TextList[], progress: Progress): Promise<void> {
  await mkdir(CACHE, { recursive: true });
  const files: string[] = [];
  for (const list of lists) {
    const path = pathOf(list);
    if (existsSync(`${path}.i16`)) continue;
    await writeFile(`${path}.json`, JSON.stringify(list.texts));
    files.push(`${path}.json`);
  }
  const step = progress.start('Running the teacher', files.length);
  const shares = groupBy(files, (file) => files.indexOf(file) % availableParallelism());
  await Promise.all([...shares.values()].map((share) => runScript(share, () => step.advance())));
  step.done();
}
