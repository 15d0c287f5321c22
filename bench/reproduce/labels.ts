// `train text` beside its peers: English labels only, no translator, and the language detected.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Script } from '../../scripts/run-named.ts';
import { InputError } from '../../shared/base/errors.ts';
import { groupBy, mean } from '../../trainer/arrays.ts';
import { setFigures } from '../../trainer/evaluate/label-sets.ts';
import { markdownTable, percent } from '../../trainer/format/markdown.ts';
import { RESULTS, saveSection } from '../measure/results.ts';
import { LABEL_SETS, type LabelSet, OUT_OF_SCOPE } from './labels/sets.ts';
import { type Guess, SYSTEMS } from './labels/systems.ts';
import { USES } from './labels/uses.ts';

/** By language. With one label to a row, micro F1 is accuracy. */
type Scores = Record<string, { microF1: number; refused: number; strayRefused?: number }>;
/** By set and system. The peers take a while, so each system can be run on its own. */
type Saved = Record<string, Record<string, Scores>>;

const SAVED = new URL('labels/scores.json', import.meta.url);
const NAMES = Object.keys(SYSTEMS);

const readSaved = (): Saved => (existsSync(SAVED) ? JSON.parse(readFileSync(SAVED, 'utf8')) : {});
const rounded = (share: number): number => Number(share.toFixed(4));

function scoresOf({ test }: LabelSet, guesses: readonly Guess[]): Scores {
  const rows = test.map(({ lang, label, labelSet = [label] }, at) => ({ lang, truth: labelSet, ...guesses[at] }));
  const refusedOf = (some: typeof rows): number => rounded(mean(some.map(({ isRefused }) => Number(isRefused))));
  return Object.fromEntries(
    [...groupBy(rows, ({ lang }) => lang)].map(([language, all]) => {
      const strays = all.filter(({ truth }) => truth[0] === OUT_OF_SCOPE);
      const own = all.filter(({ truth }) => truth[0] !== OUT_OF_SCOPE);
      const microF1 = rounded(setFigures(own.map(({ truth, labels }) => ({ truth, predicted: labels }))).microF1);
      return [
        language,
        { microF1, refused: refusedOf(own), strayRefused: strays.length > 0 ? refusedOf(strays) : undefined },
      ];
    }),
  );
}

const foreign = ({ en: _, ...others }: Scores): Scores[string][] => Object.values(others);

function sections(saved: Saved): string[] {
  const line = (title: string, set: string, figure: (scores: Scores) => number | undefined): string[] => [
    title,
    ...NAMES.map((name) => percent(saved[set]?.[name] && figure(saved[set][name]))),
  ];
  const sets = Object.keys(LABEL_SETS).filter((set) => saved[set]?.crosstone);
  const carried = sets.filter((set) => foreign(saved[set].crosstone).length > 0 && !set.includes(','));
  const across = carried.map((set) =>
    line(`${set} (${foreign(saved[set].crosstone).length})`, set, (scores) =>
      mean(foreign(scores).map(({ microF1 }) => microF1)),
    ),
  );
  const refusals = [
    line('clinc150, out of scope', 'clinc150', ({ en }) => en.strayRefused),
    line('clinc150, in scope', 'clinc150', ({ en }) => en.refused),
    ...carried.map((set) =>
      line(`${set}, in its worst language`, set, (scores) =>
        Math.max(...Object.values(scores).map(({ refused }) => refused)),
      ),
    ),
  ];
  const massive = Object.entries(saved.massive?.crosstone ?? {}).sort(([, a], [, b]) => b.microF1 - a.microF1);
  return [
    `## In other languages\n\n${markdownTable(['Set (languages)', ...NAMES], across)}`,
    `## In English\n\n${markdownTable(
      ['Set', ...NAMES],
      sets.map((set) => line(set, set, ({ en }) => en.microF1)),
    )}`,
    `## Texts refused as unfamiliar\n\n${markdownTable(['Texts', ...NAMES], refusals)}`,
    `## crosstone on massive, by language\n\n${massive.map(([language, { microF1 }]) => `${language} ${percent(microF1, 0)}`).join(', ')}.`,
  ];
}

/** The parts are systems, sets and uses. By default it runs all. */
export const run: Script = async (data, parts) => {
  const unknown = parts.find((part) => ![SYSTEMS, LABEL_SETS, USES].some((named) => Object.hasOwn(named, part)));
  if (unknown)
    throw new InputError(
      `There is no part "${unknown}". Choose from: ${[...NAMES, ...Object.keys(USES)].join(', ')}, or a set.`,
    );
  const chosen = (names: string[]): string[] =>
    names.some((name) => parts.includes(name)) ? names.filter((name) => parts.includes(name)) : names;
  const uses = Object.keys(USES).filter((name) => parts.length === 0 || parts.includes(name));
  for (const name of uses.length > 0 && uses.length === parts.length ? [] : chosen(Object.keys(LABEL_SETS))) {
    const set = LABEL_SETS[name](data);
    for (const system of chosen(NAMES)) {
      const scores = scoresOf(set, await SYSTEMS[system](set, name));
      console.error(`${name}, ${system}: ${percent(scores.en.microF1)} in English`);
      const saved = readSaved();
      saved[name] = { ...saved[name], [system]: scores };
      writeFileSync(SAVED, `${JSON.stringify(saved)}\n`);
    }
  }
  for (const section of sections(readSaved())) saveSection(join(RESULTS, 'labels.md'), section);
  for (const name of uses) saveSection(join(RESULTS, 'labels.md'), await USES[name](data));
};
