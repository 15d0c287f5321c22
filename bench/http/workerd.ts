import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { buildSync } from 'esbuild';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import { dryRun } from '../../scripts/dry-run.ts';

const WORKERD: string = createRequire(import.meta.url)('workerd').default;
const KEY = 'a-key-as-long-as-a-real-one-0123456789abcdef';
export const HEADERS = { 'content-type': 'application/json', authorization: `Bearer ${KEY}` };

export type WorkerName = 'worker' | 'echo';

export interface Server {
  url: string;
  /** Only listens if it was asked for. */
  inspector: string;
  /** What its main thread has used so far. */
  cpuMilliseconds(): number;
  stop(): Promise<void>;
}

/** Bare workerd has no rate limiter, and a folder stands in for the asset service. */
const config = (name: WorkerName, folder: string): string => `using Workerd = import "/workerd/workerd.capnp";
const config :Workerd.Config = (
  services = [
    (name = "main", worker = (
      modules = [(name = "${name}.js", esModule = embed "${name}.js")],
      compatibilityDate = "2026-04-01",
      bindings = [(name = "ASSETS", service = "assets"), (name = "API_KEYS", text = "${KEY}")])),
    (name = "assets", disk = ${JSON.stringify(join(folder, 'assets'))})],
  sockets = [(name = "http", address = "127.0.0.1:0", http = (), service = "main")]);
`;

/** Builds the Worker as it is deployed, and its peer. */
export function buildWorkers(folder: string): void {
  dryRun(folder);
  cpSync(join(PACKAGE_ROOT, '.wrangler/assets'), join(folder, 'assets'), { recursive: true });
  const entryPoints = [join(PACKAGE_ROOT, 'bench/http/echo.ts')];
  buildSync({ entryPoints, bundle: true, minify: true, format: 'esm', outdir: folder });
  for (const name of ['worker', 'echo'] as const) writeFileSync(join(folder, `${name}.capnp`), config(name, folder));
}

export async function startWorker(folder: string, name: WorkerName, isInspected = false): Promise<Server> {
  const inspection = isInspected ? ['--inspector-addr=127.0.0.1:0'] : [];
  const child = spawn(WORKERD, ['serve', join(folder, `${name}.capnp`), '--control-fd=3', ...inspection], {
    stdio: ['ignore', 'ignore', 'ignore', 'pipe'],
  });
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  const exited = once(child, 'exit');
  const ports: Record<string, number> = {};
  for await (const line of createInterface(child.stdio[3] as Readable)) {
    const { event, port } = JSON.parse(line);
    ports[event] = port;
    if (ports.listen && (!isInspected || ports['listen-inspector'])) break;
  }
  if (!ports.listen) throw new Error(`workerd could not start ${name}.js.`);
  return {
    url: `http://127.0.0.1:${ports.listen}`,
    inspector: `ws://127.0.0.1:${ports['listen-inspector']}/main`,
    cpuMilliseconds: () => Number.parseInt(readFileSync(`/proc/${child.pid}/schedstat`, 'utf8'), 10) / 1e6,
    async stop() {
      process.off('exit', kill);
      kill();
      await exited;
    },
  };
}
