import { existsSync } from 'node:fs';
import { Command } from 'commander';
import { InputError } from '../../shared/base/errors.ts';
import { findBundles } from '../deploy/find-bundles.ts';
import { stage } from '../deploy/stage.ts';

export const command: Command = new Command('stage')
  .description("Check the bundles and lay them out as a Worker's static assets. Wrangler runs this before it builds.")
  .option('--models <DIR>', 'your own bundles, served beside the shipped ones (default: "models")')
  .option('--out <DIR>', "the Worker's assets folder", '.wrangler/assets')
  .addHelpText('after', '\nExample:\n  crosstone stage --models models --out .wrangler/assets')
  .action(async ({ models, out }: { models?: string; out: string }) => {
    if (models !== undefined && !existsSync(models)) throw new InputError(`There is no folder ${models}.`);
    const bundles = await findBundles(models ?? 'models');
    await stage(bundles, out);
    console.error(`Staged ${bundles.map(({ name, manifest }) => `${name} (${manifest.version})`).join(', ')}.`);
  });
