import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';
import type { Script } from '../../scripts/run-named.ts';
import { groupBy } from '../../trainer/arrays.ts';
import { writeBundle } from '../../trainer/bundle/write.ts';
import { languagesIn } from '../../trainer/languages.ts';
import { seededRandom, shuffle } from '../../trainer/maths/random.ts';
import { holdBack } from '../../trainer/pipeline/hold-back.ts';
import { type Document, readCorpus, relabel, sampleEach } from './common/documents.ts';
import { isEvaluationText, textsOf, withoutEvaluationTexts } from './common/evaluation-texts.ts';
import { sourcesOf } from './documents/credits.ts';
import { genreOfCore, genreRows } from './documents/genre-rows.ts';
import { hardWrapped, shapedLike, withoutBreaks } from './documents/reshape.ts';
import {
  accuracyTable,
  learnWithoutLayout,
  lengthSection,
  metricsByLanguage,
  onlyIn,
  type Scored,
  score,
} from './documents/scoring.ts';

const OPTIONS = { costs: [0.3], sparseShare: 0.4, balance: 0.25, budget: 18_000, keptAccuracy: 0.83 };
/** More documents of one language, source and label only teach that source. */
const MOST_OF_A_KIND = 300;
const WEB = /^(ftd|ginco|multilingual-core|ud-ewt|gcdt)$/;
/** The sources that are left out together. Those that match neither make a third part. */
const LEFT_OUT = [
  /^(ftd|ud-ewt|ntrex|eurlex|impo-uy|bundestag|riksdagen|dar)$/,
  /^(multilingual-core|wikinews|europarl.*|gesetze|retsinformation|lener-br)$/,
];
const RESHAPES: Record<string, (text: string) => string> = {
  'As written': (text) => text,
  'First 2,000 characters': (text) => text.slice(0, 2000),
  'Hard-wrapped at 72 columns': hardWrapped,
  'Without paragraph breaks': withoutBreaks,
};

const isComparable = ({ source, label }: Document): boolean => !WEB.test(source) && label !== 'other';
const byKind = (rows: readonly Scored[]): [string, Scored[]][] => [
  ['All', [...rows]],
  ['Comparable corpus', rows.filter(isComparable)],
  ['Web pages and reviews', rows.filter((row) => !isComparable(row))],
  ...[...groupBy(rows, ({ label }) => `Label: ${label}`)].sort(),
];

/** Scores every source with a model that saw none of it. "Other" pages get the length and paragraphs of the rest. */
async function leaveSourcesOut(rows: readonly Document[], minWords: number): Promise<Scored[]> {
  const partOf = ({ source }: Document): number => LEFT_OUT.findIndex((sources) => sources.test(source));
  const shapes = shuffle(rows.filter(isComparable), seededRandom(1));
  const scored: Scored[] = [];
  for (const [part, test] of groupBy(
    rows.filter(({ isExtra }) => !isExtra),
    partOf,
  )) {
    const training = rows.filter((row) => partOf(row) !== part);
    const model = await learnWithoutLayout(training, { ...OPTIONS, folds: 0 });
    const matched = test.map((row, index) =>
      row.label === 'other' ? { ...row, text: shapedLike(row.text, shapes[index % shapes.length].text) } : row,
    );
    model.description.features.minWords = minWords;
    scored.push(...(await score(model, matched)));
  }
  return scored;
}

export const run: Script = async (data) => {
  const random = seededRandom(1);
  const { kept: rest, held: aside } = holdBack(await genreRows(data), 1 / 7, random);
  const held = aside.filter(({ isExtra }) => !isExtra);
  const corePages = readCorpus(data, 'genre/core', /^(fr|sv)\.test/);
  const kept = withoutEvaluationTexts(rest, isEvaluationText(textsOf([...held, ...corePages])));
  const isPlentiful = (row: Document): boolean => isComparable(row) && !row.translation;
  const training = [
    ...kept.filter((row) => !isPlentiful(row)),
    ...sampleEach(kept.filter(isPlentiful), ({ lang, source }) => lang + source, MOST_OF_A_KIND, random),
  ];
  const model = await learnWithoutLayout(training, OPTIONS);
  const draft = await onlyIn(model, languagesIn('genre'));

  const shapes = new Map<string, Scored[]>();
  for (const [name, reshape] of Object.entries(RESHAPES)) {
    shapes.set(
      name,
      await score(
        draft,
        held.map((row) => ({ ...row, text: reshape(row.text) })),
      ),
    );
  }
  const heldBack = shapes.get('As written') as Scored[];
  const core = await score(draft, relabel(corePages, genreOfCore, 0));
  const unseen = await leaveSourcesOut(training, model.description.features.minWords as number);
  const isCreative = ({ id, labels = [] }: Document): boolean =>
    /\b(re|rv|LY)\b/.test(labels.join(' ')) || id.includes('Fict');

  draft.description.metrics = [...metricsByLanguage('held back', heldBack), ...metricsByLanguage('CORE test', core)];
  draft.description.sources = sourcesOf(training);
  const card = `
## Held-back groups

${accuracyTable('Documents', byKind(heldBack))}

${accuracyTable('The same documents', shapes)}

## Web pages

CORE's French and Swedish test files. The model learnt from their dev files.

${accuracyTable('Pages', [
  ['News reports (`ne`) that stay news', core.filter(({ labels }) => labels?.includes('ne'))],
  ...[...groupBy(core, ({ label }) => `Label: ${label}`)].sort(),
])}

## Whole sources left out

The recipe trains three more models, each without a third of the sources, and scores those. Each \`other\` document is
first cut and broken into paragraphs like a random news, speech or legal one. This is the better guide to your text,
though a little high: the blend of the two SVMs and the balance of labels were chosen with these parts in view.

${accuracyTable('Documents', [...byKind(unseen), ['Recipes, reviews and fiction from the web', unseen.filter(isCreative)]])}

${accuracyTable('Source and label', [...groupBy(unseen, ({ source, label }) => `${source}: ${label}`)].sort())}

${lengthSection(model)}

Rebuild it with \`npm run rebuild -- genre --data DIR\`.
`;
  writeBundle(join(PACKAGE_ROOT, 'models', 'genre'), draft, { card });
};
