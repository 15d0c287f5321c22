import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { Command } from 'commander';
import { locate } from '../../library/locate.ts';
import { InputError } from '../../shared/base/errors.ts';
import { Bundle } from '../../shared/bundle/bundle.ts';
import { MANIFEST_FILE } from '../../shared/bundle/manifest.ts';
import type { ColumnOptions } from '../../shared/files/row.ts';
import { Detector } from '../../shared/language/detector.ts';
import { languageOfTag } from '../../shared/language/tags.ts';
import { DETECTOR } from '../../shared/loader.ts';
import { Model } from '../../shared/model.ts';
import { readSome } from '../files/examples.ts';
import { settleLabels } from '../files/labels.ts';
import { inspectBundle } from '../inspection/bundle.ts';
import { bundleText, neighboursText } from '../inspection/bundle-text.ts';
import { inspectCorpus } from '../inspection/corpus.ts';
import { corpusText } from '../inspection/corpus-text.ts';
import { neighboursOf } from '../inspection/neighbours.ts';
import { withColumnOptions } from './column-options.ts';
import { positiveInteger } from './option-values.ts';

interface InspectOptions extends ColumnOptions {
  word?: string;
  top?: number;
  json?: boolean;
}

const TOP = { features: 10, neighbours: 5, problems: 5 };

/** `locate` leaves a plain path as it is, and resolves a shipped name or a URL. */
const isModel = (target: string): boolean =>
  locate(target).location !== target || existsSync(join(target, MANIFEST_FILE));

async function describeModel(reference: string, { word, top, json, lang: tag }: InspectOptions): Promise<string> {
  const bundle = await Bundle.open(locate(reference));
  const lang = tag && languageOfTag(tag);
  if (word === undefined) {
    const inspection = await inspectBundle(bundle, top ?? TOP.features, lang);
    return json ? JSON.stringify(inspection) : bundleText(inspection);
  }
  const neighbours = await neighboursOf(new Model(bundle), word, top ?? TOP.neighbours, lang);
  return json ? JSON.stringify(neighbours) : neighboursText(neighbours);
}

async function describeCorpus(files: string[], options: InspectOptions): Promise<string> {
  if (options.word !== undefined) throw new InputError(`--word is for a model, and ${files[0]} is not one.`);
  const rows = settleLabels(await readSome(files, options), options);
  const profiles = await Bundle.open(locate(DETECTOR));
  const inspection = inspectCorpus(rows, await Detector.open(profiles, []), profiles.manifest.languages);
  return options.json ? JSON.stringify(inspection) : corpusText(inspection, options.top ?? TOP.problems);
}

async function inspect(targets: string[], options: InspectOptions): Promise<void> {
  const model = targets.find(isModel);
  if (model && targets.length > 1) throw new InputError(`${model} is a model. Inspect it on its own.`);
  console.log(await (model ? describeModel(model, options) : describeCorpus(targets, options)));
}

export const command: Command = withColumnOptions(
  new Command('inspect')
    .description("Find a corpus's problems before training, or see what a model has learnt.")
    .argument('<targets...>', "a corpus's files, a bundle folder or a shipped name")
    .option('--word <word>', "show a word's nearest neighbours in the model's other languages")
    .option('--top <count>', 'how many features, neighbours or examples of each problem to show', positiveInteger)
    .option('--json', 'print everything as JSON'),
)
  .addHelpText(
    'after',
    `
For a model, --lang chooses the language of the features, or of --word.

Examples:
  crosstone inspect tickets.csv
  crosstone inspect sentiment --lang de
  crosstone inspect sentiment --word awful`,
  )
  .action(inspect);
