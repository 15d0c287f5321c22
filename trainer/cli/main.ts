#!/usr/bin/env node
import { Command } from 'commander';
import packageJson from '../../package.json' with { type: 'json' };
import { InputError } from '../../shared/base/errors.ts';

/** Loaded on demand, so that `classify` does not wait for the trainer. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  classify: () => import('./classify.ts'),
  report: () => import('./report.ts'),
  train: () => import('./train.ts'),
  evaluate: () => import('./evaluate.ts'),
  translate: () => import('./translate.ts'),
  inspect: () => import('./inspect.ts'),
  export: () => import('./export.ts'),
  init: () => import('./init.ts'),
  stage: () => import('./stage.ts'),
};

const program = new Command('crosstone')
  .description('The sentiment and genre of a text in many languages, from labels in one.')
  .version(packageJson.version)
  .showHelpAfterError('(add --help for usage and an example)')
  .addHelpText('after', '\nExample:\n  crosstone classify "Sehr gut!" "这本书很无聊"');

const named = process.argv[2];
for (const name of Object.hasOwn(COMMANDS, named) ? [named] : Object.keys(COMMANDS)) {
  const { command } = await COMMANDS[name]();
  program.addCommand(command.copyInheritedSettings(program));
}

try {
  await program.parseAsync();
} catch (error) {
  (await import('../progress.ts')).abandonProgress();
  // A system error, such as a full disk, names its own cause. Anything else is our fault, and keeps its stack.
  const isExplained = error instanceof InputError || (error instanceof Error && 'syscall' in error);
  console.error(isExplained ? `crosstone: ${error.message}` : error);
  process.exitCode = 1;
}
