import { BundleError } from '../shared/base/errors.ts';
import { Problem } from './service/problem.ts';

/** Where a fault of ours happened. Its message is left out unless we wrote it, as it might quote a text. */
function describe(error: unknown): object {
  if (error instanceof Problem || error instanceof BundleError) return { error: error.message };
  if (!(error instanceof Error)) return { error: typeof error };
  const frames = (error.stack ?? '').replace(error.message, '').match(/(?<=^ +at ).*/gm);
  return { error: error.name, stack: frames };
}

/** One line of JSON. `route` is the pattern, as the path and query are the caller's words. */
export function logRequest(method: string, route: string, status: number, error?: unknown): void {
  if (status < 500) console.log(JSON.stringify({ level: status < 400 ? 'info' : 'warn', method, route, status }));
  else console.error(JSON.stringify({ level: 'error', method, route, status, ...describe(error) }));
}
