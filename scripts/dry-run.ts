import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../library/package-root.ts';

const WRANGLER = join(PACKAGE_ROOT, 'node_modules/wrangler/bin/wrangler.js');

/** Writes into `folder` exactly what `wrangler deploy` would upload as the script, and stages the assets. */
export function dryRun(folder: string, environment = ''): void {
  const options = ['--dry-run', `--env=${environment}`, '--outdir', folder, '--metafile'];
  execFileSync(process.execPath, [WRANGLER, 'deploy', ...options], {
    cwd: PACKAGE_ROOT,
    stdio: 'pipe',
    encoding: 'utf8',
  });
}
