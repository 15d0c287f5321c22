#!/usr/bin/env node
import { Command } from 'commander';
import { InputError } from '../shared/errors.ts';

const program = new Command('crosstone')
  .description('The sentiment and genre of a text in many languages, from labels in one.')
  .showHelpAfterError('(add --help for usage and an example)');

try {
  await program.parseAsync();
} catch (error) {
  // A system error, such as a full disk, names its own cause. Anything else is our fault, and keeps its stack.
  const isExplained = error instanceof InputError || (error instanceof Error && 'syscall' in error);
  console.error(isExplained ? `crosstone: ${error.message}` : error);
  process.exitCode = 1;
}
