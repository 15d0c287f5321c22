import { once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import sirv from 'sirv';
import { afterAll, onTestFinished } from 'vitest';

/** A user's project, outside the checkout, with the built package in its node_modules. */
export function userProject(...otherPackages) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'crosstone-site-')));
  afterAll(() => rmSync(root, { recursive: true, force: true }));
  const { files } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const file of ['package.json', ...files.map((each) => each.replace(/\/\*.*/, ''))]) {
    cpSync(file, join(root, 'node_modules/crosstone', file), { recursive: true });
  }
  for (const name of otherPackages) symlinkSync(resolve('node_modules', name), join(root, 'node_modules', name));
  return root;
}

/** Serves a request listener for the length of one test, and returns its URL. */
export async function listen(listener) {
  const server = createServer(listener).listen(0, '127.0.0.1');
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server, 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

/** A static host whose policy forbids `eval`, inline scripts and every other origin. */
export function serveFolder(folder, { policy = "default-src 'self'", ...options } = {}) {
  const setHeaders = (response) => response.setHeader('content-security-policy', policy);
  return listen(sirv(folder, { dev: true, setHeaders, ...options }));
}
