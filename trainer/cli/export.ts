import { basename, join, resolve } from 'node:path';
import { Command } from 'commander';
import { locate } from '../../library/locate.ts';
import { InputError } from '../../shared/base/errors.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { graphOfModel } from '../../shared/graphs.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { Model } from '../../shared/model.ts';
import { checkReplacement, realFolder } from '../bundle/destination.ts';
import { subsetOf } from '../bundle/subset.ts';
import { writeBundle } from '../bundle/write.ts';
import { languageList } from './option-values.ts';

interface ExportOptions {
  languages?: string[];
  out: string;
  name?: string;
  onnx?: boolean;
  force?: boolean;
}

async function exportModel(reference: string, { languages, out, name, onnx, force }: ExportOptions): Promise<void> {
  const source = locate(reference);
  const bundle = await Bundle.open(source);
  if (bundle.manifest.task === 'language') throw new InputError('The language detector is part of every export.');
  if (bundle.manifest.task === 'aspects')
    throw new InputError("Aspects cannot be exported. An app gets them with: import 'crosstone/aspects';");
  if (realFolder(source.location) === realFolder(out))
    throw new InputError(`${out} is the model itself. Choose another folder.`);

  const model = await subsetOf(bundle, languages);
  model.description.name = name ?? model.description.name;
  const detector = await subsetOf(await Bundle.open(locate(DETECTOR)));
  checkReplacement(out, { ...model.description, isExport: true }, force);
  checkReplacement(join(out, DETECTOR), { ...detector.description, isExport: true }, force);
  const graph = onnx ? await graphOfModel(new Model(bundle), model.description.languages) : undefined;
  const manifest = writeBundle(out, model, { graph });
  writeBundle(join(out, DETECTOR), detector);

  const folder = basename(resolve(out));
  console.error(`Wrote ${manifest.languages.join(', ')}${onnx ? ', model.onnx ' : ' '}and the language detector to ${out}. Host that folder, then:

  const classifier = await load([new URL(${JSON.stringify(`/${folder}/`)}, location.href)]);
  classifier.classify('Your text')[${JSON.stringify(manifest.name ?? folder)}];`);
}

export const command: Command = new Command('export')
  .description("Write a model's chosen languages as static files, to host beside a site.")
  .argument('<model>', 'a shipped name or a bundle folder')
  .option('--languages <languages...>', 'the languages to keep (default: all)', languageList)
  .requiredOption('--out <folder>', 'where to write them')
  .option('--force', 'replace another model there')
  .option('--onnx', 'write model.onnx too, for other ONNX runtimes')
  .option('--name <name>', "the name that its answers stand under (default: the folder's)")
  .addHelpText('after', '\nExample:\n  crosstone export sentiment --languages de en --out public/sentiment')
  .action(exportModel);
