import { cpSync, mkdirSync, mkdtempSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { run } from './run.ts';

const NPM_OPTIONS = ['--prefer-offline', '--no-audit', '--no-fund'];

/** Makes two projects. `bare` has only the package, so that nothing hides a missing dependency. `tooled` has frameworks too. */
export default async function install({ provide }) {
  const root = realpathSync(mkdtempSync(join(tmpdir(), 'crosstone-package-')));
  const remove = () => rmSync(root, { recursive: true, force: true });
  const [packed, bare, tooled] = ['packed', 'bare', 'tooled'].map((name) => join(root, name));

  async function installPackage() {
    mkdirSync(packed);
    await run('.', 'npm', ['pack', '--silent', '--pack-destination', packed]);
    const tarball = join(packed, readdirSync(packed)[0]);
    provide('tarball', tarball);
    cpSync('test/fixtures/consumer', bare, { recursive: true });
    writeFileSync(join(bare, 'package.json'), '{ "private": true, "type": "module" }');
    await run(bare, 'npm', ['install', ...NPM_OPTIONS, tarball]);
  }

  cpSync('test/package/tools', tooled, { recursive: true });
  const installs = await Promise.allSettled([installPackage(), run(tooled, 'npm', ['ci', ...NPM_OPTIONS])]);
  const failure = installs.find(({ status }) => status === 'rejected');
  if (failure) {
    remove();
    throw failure.reason;
  }
  cpSync(bare, tooled, { recursive: true, verbatimSymlinks: true });
  provide('bare', bare);
  provide('tooled', tooled);
  return remove;
}
