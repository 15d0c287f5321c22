import { Command } from 'commander';
import { initProject } from '../deploy/init.ts';

export const command: Command = new Command('init')
  .description('Write a small Cloudflare Worker project that serves the shipped models and your own.')
  .argument('<DIR>', 'where to write it')
  .addHelpText('after', '\nExample:\n  crosstone init my-classifier && cd my-classifier && npm install && npm start')
  .action(async (folder: string) => {
    await initProject(folder);
    console.error(`Wrote a Worker project. In ${folder}, run:

  npm install
  npm start         serves it on localhost:8787
  npm run deploy    puts it on Cloudflare

Bundles that you train into its models/ folder are served too.`);
  });
