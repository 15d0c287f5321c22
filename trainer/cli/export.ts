import { existsSync, realpathSync } from 'node:fs';
import { basename, join, resolve } from 'node:path';
import { Command } from 'commander';
import { locate } from '../../library/locate.ts';
import { InputError } from '../../shared/base/errors.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { subsetOf } from '../bundle/subset.ts';
import { checkDestination, writeBundle } from '../bundle/write.ts';
import { languageList } from './option-values.ts';

interface ExportOptions {
  languages?: string[];
  out: string;
  name?: string;
}

const isSameFolder = (a: string, b: string): boolean =>
  existsSync(a) && existsSync(b) && realpathSync(a) === realpathSync(b);

async function exportModel(reference: string, { languages, out, name }: ExportOptions): Promise<void> {
  const source = locate(reference);
  const bundle = await Bundle.open(source);
  if (bundle.manifest.task === 'language') throw new InputError('The language detector is part of every export.');
  if (isSameFolder(source.location, out)) throw new InputError(`${out} is the model itself. Choose another folder.`);

  const model = await subsetOf(bundle, languages);
  model.description.name = name ?? model.description.name;
  const detector = await subsetOf(await Bundle.open(locate(DETECTOR)));
  await checkDestination(join(out, DETECTOR));
  const manifest = await writeBundle(out, model);
  await writeBundle(join(out, DETECTOR), detector);

  const folder = basename(resolve(out));
  console.error(`Wrote ${manifest.languages.join(', ')} and the language detector to ${out}. Host that folder, then:

  const classifier = await load([new URL(${JSON.stringify(`/${folder}/`)}, location.href)]);
  classifier.classify('Your text')[${JSON.stringify(manifest.name ?? folder)}];`);
}

export const command: Command = new Command('export')
  .description("Write a model's chosen languages as static files, to host beside a site.")
  .argument('<model>', 'a shipped name or a bundle folder')
  .option('--languages <languages...>', 'the languages to keep (default: all)', languageList)
  .requiredOption('--out <folder>', 'where to write them')
  .option('--name <name>', "the name that its answers stand under (default: the folder's)")
  .addHelpText('after', '\nExample:\n  crosstone export sentiment --languages de en --out public/sentiment')
  .action(exportModel);
