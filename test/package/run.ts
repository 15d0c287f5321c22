import { execFile } from 'node:child_process';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

// What `npm run` adds to PATH would lend a project the checkout's tools, and Vitest's NODE_ENV would change its builds.
export const ENVIRONMENT = {
  ...process.env,
  PATH: process.env.PATH?.replace(/[^:;]*node_modules[\\/]\.bin[:;]/g, ''),
  NODE_ENV: undefined,
  NODE_PATH: undefined,
  NEXT_TELEMETRY_DISABLED: '1',
  DENO_NO_UPDATE_CHECK: '1',
  DO_NOT_TRACK: '1',
  WRANGLER_SEND_METRICS: 'false',
  CLOUDFLARE_CF_FETCH_ENABLED: 'false',
};

/** Fails, with all that the command printed, unless it exits with 0. */
export function run(cwd, command, args = [], variables = {}) {
  const options = { cwd, env: { ...ENVIRONMENT, ...variables }, maxBuffer: 2 ** 26 };
  return promisify(execFile)(command, args, options).catch(({ message, stdout }) => {
    throw new Error(`${message}\n${stdout}`);
  });
}

export const jsonFrom = async (...command) => JSON.parse((await run(...command)).stdout);

/** A program from the checkout, or from another project. */
export const tool = (name, project = '.') => resolve(project, 'node_modules/.bin', name);
