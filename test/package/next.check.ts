import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, renameSync, rmSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { expect, inject, onTestFinished, test, vi } from 'vitest';
import { describeInChromium, openPage } from '../web/chromium.ts';
import { languagesIn, modelsIn, resultOf, TEXT } from './expected.ts';
import { ENVIRONMENT, run, tool } from './run.ts';

const project = inject('tooled');

/** Next.js takes no port 0. */
async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

async function start(cwd, args) {
  const PORT = await freePort();
  const server = spawn('node', args, { cwd, env: { ...ENVIRONMENT, PORT, HOSTNAME: '127.0.0.1' } });
  server.stderr.pipe(process.stderr);
  // Asked nicely, it would wait for the connections that are still open.
  onTestFinished(() => void server.kill('SIGKILL'));
  const url = `http://127.0.0.1:${PORT}`;
  await vi.waitFor(() => fetch(url), { timeout: 60_000, interval: 200 });
  return url;
}

describeInChromium('the Next.js example', () => {
  test.each(['turbopack', 'webpack'])('built by %s, its route and its page work standalone', async (bundler) => {
    const app = join(project, `next-${bundler}`);
    cpSync('examples/next-app', app, { recursive: true, filter: (path) => !/node_modules|\.next|-lock/.test(path) });
    cpSync(join(project, 'node_modules/crosstone'), join(app, 'node_modules/crosstone'), { recursive: true });
    const { stdout, stderr } = await run(app, tool('next', project), ['build', `--${bundler}`]);
    expect(stdout + stderr).not.toMatch(/warning/i);
    expect(modelsIn(join(app, '.next/static'))).toEqual(['sentiment']);

    const deployed = join(project, `../standalone-${bundler}`);
    renameSync(join(app, '.next/standalone'), deployed);
    renameSync(join(app, '.next/static'), join(deployed, `next-${bundler}/.next/static`));
    rmSync(app, { recursive: true });
    const url = await start(deployed, [`next-${bundler}/server.js`]);

    const reply = await fetch(`${url}/api/classify`, { method: 'POST', body: TEXT });
    expect(await reply.json()).toEqual(await resultOf('sentiment', 'genre'));
    const { page, requests, errors } = await openPage(url);
    // What is typed before the page has hydrated is not seen.
    await page.waitForLoadState('networkidle');
    await page.getByRole('textbox').fill(TEXT);
    await page.getByText('positive').waitFor();
    expect(languagesIn(requests)).toEqual(['de']);
    expect(errors).toEqual([]);
  });
});
