import type { Progress } from '../../progress.ts';
import type { Setup, Svms, Targets } from '../svms.ts';
import { withoutFold } from '../validate.ts';
import { addGuesses, guessLabels, thinMajority } from './guesses.ts';
import { estimateMix, leadOf } from './label-mix.ts';
import { LAST_SHARE, takeTurns } from './rounds.ts';
import { halfOf, logitsOfViews, type ObstacleOf, obstacleTo, refusedAmong, type Stream, streamsOf } from './streams.ts';

/**
 * Margins are read as sharper than they are. Estimated from true probabilities, the mix would blow up any lean that
 * the model has on unfamiliar text; this way it errs toward an even mix, which does far less harm.
 */
const SHARPNESS = 6;
/** With a longer lead, the rarer labels' guesses are too few to learn from, and often wrong. */
const LOPSIDED = 6;
/** For telling whether the mix is lopsided, it is better to err the other way. */
const WARY_SHARPNESS = 3.5;

/**
 * Labels the unlabelled rows by the model's own guesses, for a task that cannot do without them and so has no use for
 * `adapt`'s checks. Returns `known` with the guesses added, or `known` itself if it made none.
 */
export function selfTrain(setup: Setup, known: Targets, teacher: Svms, cost: number, progress: Progress): Targets {
  const { design } = setup;
  const streams = streamsOf(setup);
  const logitsOf = (stream: Stream, svms: Svms, sharpness = SHARPNESS): Float64Array[] =>
    logitsOfViews(design, stream, svms).map((margins) => margins.map((margin) => sharpness * margin));
  const obstacleOf: ObstacleOf = (stream) =>
    obstacleTo(setup, stream) ??
    (leadOf(estimateMix(logitsOf(stream, teacher, WARY_SHARPNESS))) >= LOPSIDED &&
      'seems to be nearly all of one label');
  const outcome = (): string => 'the model reads it but guesses no labels for it';
  for (const language of refusedAmong(streams, obstacleOf, outcome, progress)) streams.delete(language);
  if (streams.size === 0) return known;

  const withGuesses = (parts: Stream[], share: number, svms: Svms): Targets => {
    const targets = [...known];
    for (const part of parts) addGuesses(targets, part, thinMajority(guessLabels(logitsOf(part, svms), share)));
    return targets;
  };
  const wholes = [...streams.values()];
  const { latest } = takeTurns(setup, cost, progress, (half, share, student = teacher) => {
    const halves = wholes.map((stream) => halfOf(stream, half));
    return withoutFold(withGuesses(halves, share, student), design.samples, 0);
  });
  return withGuesses(wholes, LAST_SHARE, latest);
}
