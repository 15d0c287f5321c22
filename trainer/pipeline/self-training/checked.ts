import type { Calibration } from '../../../shared/bundle/language-files.ts';
import { softmax } from '../../../shared/linear/softmax.ts';
import { argmax } from '../../arrays.ts';
import type { Progress } from '../../progress.ts';
import type { Sample } from '../samples.ts';
import { type Setup, Svms, type Targets } from '../svms.ts';
import type { Judged, Reader } from '../task.ts';
import { type Validation, validate, withoutFold } from '../validate.ts';
import { readHalves, readsBetter, SIGNIFICANT } from './agreement.ts';
import { addGuesses, guessLabels } from './guesses.ts';
import { calledMix, leadOf, shiftsFor } from './label-mix.ts';
import { LAST_SHARE, takeTurns } from './rounds.ts';
import { halfOf, logitsOfViews, type ObstacleOf, obstacleTo, refusedAmong, type Stream, streamsOf } from './streams.ts';

/** The most texts of a language that the check reads. */
const MOST_CHECKED = 6000;
/**
 * With a longer lead in the teacher's calls, self-training would split the commonest label's texts by topic.
 * A model's errors hide most of a lead: at 80% accuracy, nine to one is called two to one.
 */
const LOPSIDED = 1.6;

/** An SVM for the languages that have unlabelled text. The others keep the one that never saw a guess. */
export interface Adaptation extends Validation {
  /** Learns it again from all rows, perhaps with other features. */
  refit(setup: Setup): Svms;
}

/** The languages whose text helps. `adaptation` is only there if that is all of them. */
export interface Verdict {
  helped: Set<string>;
  isUnanimous: boolean;
  adaptation?: Adaptation;
}

const calibrated = (margins: Float64Array, { scale, bias }: Calibration): Float64Array =>
  margins.map((margin, k) => scale * margin + bias[k]);

/** Whether the adapted model gets clearly more of a language's own held-back rows wrong (McNemar's test). */
export function losesRows(language: string, before: readonly Judged[], after: readonly Judged[]): boolean {
  const missed = (judged: readonly Judged[]): Sample[] =>
    judged
      .filter(({ sample }) => sample.lang === language && sample.kind === 'written')
      .flatMap(({ sample, probabilities }) => (sample.labels?.includes(argmax(probabilities)) ? [] : sample));
  const [old, now] = [new Set(missed(before)), missed(after)];
  const lost = now.filter((sample) => !old.has(sample)).length;
  const won = old.size - (now.length - lost);
  return lost - won > SIGNIFICANT * Math.sqrt(lost + won);
}

/** Self-training whose result is kept only where it can be shown to be better than the model that it starts from. */
class Course {
  constructor(
    private readonly setup: Setup,
    private readonly known: Targets,
    private readonly teacher: Validation,
    private readonly streams: ReadonlyMap<string, Stream>,
    private readonly cost: number,
  ) {}

  seemsLopsided(stream: Stream, language: string): boolean {
    return leadOf(calledMix(this.logitsOf(language, stream, this.teacher))) > LOPSIDED;
  }

  /** Returns, for each half of the texts, the last SVM that did not learn from it. */
  rounds(progress: Progress): Svms[] {
    const anchors = withoutFold(this.known, this.setup.design.samples, 0);
    return takeTurns(this.leaning(this.setup), this.cost, progress, (half, share, student) => {
      const targets = [...anchors];
      for (const language of this.streams.keys()) this.guess(targets, language, half, share, student);
      return targets;
    }).strangers;
  }

  helps(stream: Stream, language: string, strangers: readonly Svms[]): boolean {
    const { design } = this.setup;
    const reader = design.readers.get(language) as Reader;
    const texts = stream.slice(0, MOST_CHECKED).map(([row]) => design.samples[row]);
    const [teacher, ...students] = [this.teacher.svms, ...strangers].map((svms) =>
      design.fold(reader, svms.of(language), 1),
    );
    return readsBetter(
      readHalves(reader, texts, (at) => students[at % 2]),
      readHalves(reader, texts, () => teacher),
    );
  }

  /** Learns from all the guesses, and sets each language's thresholds on its stream, not on translated rows. */
  conclude(strangers: readonly Svms[], progress: Progress): Adaptation {
    const targets = [...this.known];
    const mixes = new Map<string, Float64Array>();
    for (const language of this.streams.keys()) {
      const [even, odd] = strangers.map((svms, half) => this.guess(targets, language, half, LAST_SHARE, svms));
      mixes.set(
        language,
        even.map((share, k) => (share + odd[k]) / 2),
      );
    }
    const step = progress.start('Calibrating', 1);
    const trial = validate(this.leaning(this.setup), targets, [this.cost], step);
    step.done();
    const shifts = new Map<string, Float64Array>();
    for (const [language, stream] of this.streams) {
      const alone = stream.map((rows) => rows.slice(0, 1));
      shifts.set(language, shiftsFor(mixes.get(language) as Float64Array, this.logitsOf(language, alone, trial)));
    }
    const shiftOf = (language: string, k: number): number => shifts.get(language)?.[k] ?? 0;
    const shifted = ({ sample, probabilities }: Judged): Judged => {
      const logits = probabilities.map((probability, k) => Math.log(probability) + shiftOf(sample.lang, k));
      softmax(logits);
      return { sample, probabilities: logits };
    };
    return {
      svms: trial.svms,
      calibrationOf: (language) => {
        const { scale, bias } = trial.calibrationOf(language);
        return { scale, bias: bias.map((own, k) => own + shiftOf(language, k)) };
      },
      judged: () => trial.judged().map(shifted),
      refit: (setup) => new Svms(this.leaning(setup), targets, this.cost),
    };
  }

  /** Labelled rows that were written in an adapted language keep the C that they chose. */
  private leaning(setup: Setup): Setup {
    const isOwn = ({ labels, kind, lang }: Sample): boolean =>
      labels !== undefined && kind === 'written' && this.streams.has(lang);
    return {
      ...setup,
      emphasisOf: (sample) => (isOwn(sample) ? this.teacher.svms.cost / this.cost : 1),
    };
  }

  private logitsOf(language: string, stream: Stream, { svms, calibrationOf }: Validation): Float64Array[] {
    return logitsOfViews(this.setup.design, stream, svms).map((own) => calibrated(own, calibrationOf(language)));
  }

  /** Adds guesses for half of a stream, by a student or else the teacher, and returns the mix that they assume. */
  private guess(
    targets: Targets[number][],
    language: string,
    half: number,
    share: number,
    student?: Svms,
  ): Float64Array {
    const stream = halfOf(this.streams.get(language) as Stream, half);
    const logits = student
      ? logitsOfViews(this.setup.design, stream, student)
      : this.logitsOf(language, stream, this.teacher);
    const mix = calledMix(logits);
    addGuesses(targets, stream, guessLabels(logits, share, mix));
    return mix;
  }
}

/** Adapts to the unlabelled text, and says for each language whose text does not help why it is left out. */
export function adapt(setup: Setup, known: Targets, teacher: Validation, cost: number, progress: Progress): Verdict {
  const streams = streamsOf(setup);
  const helped = new Set(streams.keys());
  const outcome = (language: string): string => `it is left out and ${language} stays unadapted`;
  const refusesAny = (obstacleOf: ObstacleOf): boolean => {
    for (const language of refusedAmong(streams, obstacleOf, outcome, progress)) helped.delete(language);
    return helped.size < streams.size;
  };
  const refusal = { helped, isUnanimous: false };
  if (streams.size === 0) return { helped, isUnanimous: true };
  if (refusesAny((stream) => obstacleTo(setup, stream))) return refusal;

  const course = new Course(setup, known, teacher, streams, cost);
  const lopsided = 'seems to be mostly of one label';
  if (refusesAny((stream, language) => course.seemsLopsided(stream, language) && lopsided)) return refusal;

  const strangers = course.rounds(progress);
  const unproven = 'does not clearly help';
  if (refusesAny((stream, language) => !course.helps(stream, language, strangers) && unproven)) return refusal;

  const adaptation = course.conclude(strangers, progress);
  const [before, after] = [teacher.judged(), adaptation.judged()];
  const costly = 'makes the model worse on held-back rows';
  if (refusesAny((_, language) => losesRows(language, before, after) && costly)) return refusal;
  return { helped, isUnanimous: true, adaptation };
}
