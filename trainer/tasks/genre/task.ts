import { InputError } from '../../../shared/base/errors.ts';
import type { GenreSettings } from '../../../shared/genre/scorer.ts';
import { groupBy } from '../../arrays.ts';
import { shuffle } from '../../maths/random.ts';
import { NEVER_HELD, type Sample } from '../../pipeline/samples.ts';
import type { Lesson, Task } from '../../pipeline/task.ts';
import { Concepts } from '../../space/shipped-concepts.ts';
import { baselinesFile, measureBaselines, shippedBaselines } from './baselines.ts';
import { basesOf, blankBasis } from './basis.ts';
import { DEFAULT_MEASURES } from './measures.ts';
import { allowedMinWords, excerptOf, hasWords, probesOf, scanOpening, wordsNeeded } from './openings.ts';
import { type GenreOptions, LEAST_UNLABELLED, optionsFor } from './options.ts';
import { portableFile, readPortable } from './portable.ts';
import { GenreReader } from './reader.ts';
import { standardiseAll } from './shifts.ts';
import { LIMIT } from './standardisation.ts';

/** Shorter unlabelled documents say too little about a language. */
const LEAST_WORDS = 20;
/** With more labels, the tables of all the space's languages would be too large to give unasked. */
const MOST_CARRIED_LABELS = 32;
/** How much a translation or an excerpt counts against the text as written. */
const COPY_WEIGHT = 0.3;
const MOST_PROBED = 3000;

/** The samples that can teach something, by language. */
function usableSamples({ job, samples, start }: Lesson<GenreOptions>): Map<string, Sample[]> {
  const least = allowedMinWords((start?.bundle.manifest.features.minWords as number) ?? LEAST_WORDS, samples);
  const byLanguage = groupBy(samples, ({ lang }) => lang);
  for (const [language, all] of byLanguage) {
    const labelled = all.filter(({ labels, text }) => labels && scanOpening(text, undefined, 1).count > 0);
    const unlabelled = all.filter(({ labels, text }) => !labels && hasWords(text, least));
    const isEnough = unlabelled.length >= LEAST_UNLABELLED;
    if (!isEnough && all.some(({ labels }) => !labels)) {
      job.progress.note(
        `Not adapting to "${language}": that takes ${LEAST_UNLABELLED} unlabelled documents of at least ${least} words, and there are ${unlabelled.length}.`,
      );
    }
    const own = (isEnough ? labelled.concat(unlabelled) : labelled).sort((a, b) => a.document - b.document);
    const copies = own.map((sample) => ({
      ...sample,
      source: '',
      weight: sample.weight * (sample.kind === 'written' ? 1 : COPY_WEIGHT),
    }));
    if (own.length > 0) byLanguage.set(language, copies);
    else byLanguage.delete(language);
  }
  if (byLanguage.size > 0) return byLanguage;
  throw new InputError(
    `There is nothing to learn from. Give labelled rows, or ${LEAST_UNLABELLED} or more unlabelled documents in one language.`,
  );
}

/** The languages that get a table whether or not they have rows. An earlier model whose labels stay keeps its own. */
function otherLanguages({ job, labels, samples, start }: Lesson<GenreOptions>, ofSpace: readonly string[]): string[] {
  const isBridged = samples.some((sample) => sample.labels && ofSpace.includes(sample.lang));
  const reachesAll = isBridged && labels.length <= MOST_CARRIED_LABELS && !start?.keepsLabels;
  const carried = ofSpace.filter((language) => job.languages?.includes(language) ?? reachesAll);
  return [...(start?.languages.keys() ?? []), ...carried];
}

/**
 * Learns labels from how texts are built: an SVM on measures and vectors that mean the same in every language, blended
 * with one that also knows concepts and each language's words.
 */
export const genre: Task<GenreOptions> = {
  name: 'genre',
  method: 'default',
  options: (_labels, _start, rows) => optionsFor(rows),

  async extract(lesson) {
    const { start, options, random } = lesson;
    const portable = start && (await readPortable(start.bundle));
    const byLanguage = usableSamples(lesson);
    const concepts = await Concepts.open();
    const space = concepts.bundle.manifest;
    const others = otherLanguages(lesson, space.languages).map((language): [string, Sample[]] => [language, []]);
    const bases = await basesOf(new Map([...others, ...byLanguage]), lesson, concepts, portable);
    const readers = bases.map((basis) => new GenreReader(basis));
    const baselines = options.parallel ? measureBaselines(readers, options.parallel) : await shippedBaselines();
    const pooled = standardiseAll(readers, byLanguage, baselines, lesson, portable);

    const whole = [...byLanguage.values()].flat();
    const written = whole.filter(({ kind }) => kind === 'written');
    const abbreviations = new Set(readers.flatMap(({ meta }) => meta.abbreviations));
    const excerpts = written.map((sample): Sample => {
      const text = excerptOf(sample.text, abbreviations, random);
      return { ...sample, kind: 'excerpt', weight: sample.weight * COPY_WEIGHT, text };
    });
    const held = written.filter(({ fold }) => fold !== NEVER_HELD && fold < options.folds);
    const probed = new Set(shuffle([...held], random).slice(0, MOST_PROBED));
    return {
      // A language's samples are read fastest together.
      samples: [...whole, ...excerpts, ...held.filter((sample) => probed.has(sample)).flatMap(probesOf)],
      readers,
      finish(judged, fold) {
        const earlier = start?.keepsLabels ? (start.bundle.manifest.features as GenreSettings) : undefined;
        const minWords = allowedMinWords(earlier?.minWords ?? wordsNeeded(judged, options.keptAccuracy), whole);
        const models = [true, false].map((hasClasses) => fold(new GenreReader(blankBasis(hasClasses, portable))));
        return {
          settings: { minWords, limit: LIMIT, measures: DEFAULT_MEASURES } satisfies GenreSettings,
          files: [portableFile(pooled, models), ...(options.parallel ? [baselinesFile(baselines)] : [])],
          sources: space.sources.filter(
            ({ name }) => !start?.bundle.manifest.sources.some((known) => known.name === name),
          ),
          abstainsOn: (text) => !hasWords(text, minWords),
        };
      },
    };
  },
};
