import { resolve } from 'node:path';
import { Argument, Command } from 'commander';

/** A recipe, reproduction or benchmark. `args` are the words after its name. */
export type Script = (data: string, args: string[]) => Promise<void>;

/** The command line that `npm run rebuild` and `npm run reproduce` share. */
export async function runNamed(
  command: string,
  scripts: Record<string, () => Promise<{ run: Script }>>,
): Promise<void> {
  await new Command(`npm run ${command} --`)
    .addArgument(new Argument('<name>').choices(Object.keys(scripts)))
    .argument('[part...]', 'run only these parts')
    .requiredOption('--data <dir>', 'the folder of public corpora (see docs/models.md)')
    .action(async (name: string, parts: string[], { data }: { data: string }) => {
      await (await scripts[name]()).run(resolve(data), parts);
    })
    .parseAsync();
}
