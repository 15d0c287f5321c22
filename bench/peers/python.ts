import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Runs a peer's script, which reads and prints JSON. `PYTHON` may name the interpreter. */
export function runPython<Reply>(script: string, job: object): Reply {
  const output = execFileSync(process.env.PYTHON ?? 'python3', [fileURLToPath(new URL(script, import.meta.url))], {
    input: JSON.stringify(job),
    stdio: ['pipe', 'pipe', 'inherit'],
    maxBuffer: 2 ** 30,
  });
  return JSON.parse(String(output));
}
