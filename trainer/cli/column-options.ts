import { type Command, Option } from 'commander';
import { FORMATS } from '../../shared/files/row.ts';

/** For an option that may be given several times. */
export const repeated = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/**
 * Adds the options of `ColumnOptions`, so that a command's own options can be handed to the reader as they are.
 * A command that reads no labels, and reports bad rows in its own way, passes `needs: 'text'`.
 */
export function withColumnOptions(command: Command, { needs }: { needs?: 'text' } = {}): Command {
  const forLabels = [
    new Option('--label-column <name>', 'the column with the label'),
    new Option('--stars', 'read labels 1 to 5 as negative, neutral and positive (default: in a rating column)'),
    new Option('--no-stars', 'keep ratings as they are'),
    new Option('--skip-bad-rows', 'leave out unreadable or unlabelled rows, and count them'),
  ];
  const options = [
    new Option('--text-column <name>', 'the column with the text; repeat it for a subject and a body').argParser(
      repeated,
    ),
    ...forLabels.map((option) => option.hideHelp(needs === 'text')),
    new Option('--lang-column <name>', 'the column with the language'),
    new Option('--lang <tag>', 'the language of every row, or "auto" (default: its column, or detected)'),
    new Option('--no-header', 'the table starts with data; give columns by number'),
    new Option('--sheet <name>', "the workbook's sheet"),
    new Option('--encoding <name>', 'of files that are not UTF-8, such as windows-1252'),
    new Option('--input-format <name>', 'if name and content do not tell').choices(FORMATS),
  ];
  for (const option of options) command.addOption(option.helpGroup('Reading files:'));
  return command;
}
