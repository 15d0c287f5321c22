import { CLUE_IDS } from './clues.ts';
import type { Lanes, Profile } from './profiles.ts';

const FAR = 1e6;
const LANE_BITS = 9;
const LAST_LANE = 2 ** LANE_BITS - 1;

const widthFor = ({ length }: readonly Profile[]): number => (length + 3) >> 2;

export function lanesOf(profiles: readonly Profile[]): Lanes {
  const rowOf = new Int32Array(CLUE_IDS);
  let count = 0;
  for (const { clues } of profiles) for (let i = 0; i < clues.length; i++) rowOf[clues[i]] ||= ++count;
  const lanes = 4 * widthFor(profiles);
  const bytes = new Uint8Array(lanes * (count + 1));
  for (const [lane, { clues, weights }] of profiles.entries())
    for (let i = 0; i < clues.length; i++) bytes[rowOf[clues[i]] * lanes + lane] = weights[i];
  return { rowOf: count <= 0xffff ? new Uint16Array(rowOf) : rowOf, rows: new Int32Array(bytes.buffer) };
}

const NO_LANES: Lanes = { rowOf: new Uint16Array(), rows: new Int32Array(1) };

/** The profiles of one script, as a row of bytes for each clue, so that one addition serves four languages. */
export class ProfileTable {
  /** In the order of `profiles`. */
  readonly scores: Int32Array;
  /** The lane with the highest score, or −1 if there is none, and how far it is ahead of the next. */
  best = -1;
  lead: number = FAR;
  private readonly rowOf: Lanes['rowOf'];
  private readonly rows: Int32Array;
  private readonly width: number;
  private readonly priors: Int32Array;
  /** What the next clues are added to. */
  private earlier: Int32Array;

  constructor(
    readonly profiles: readonly Profile[],
    { rowOf, rows }: Lanes = profiles.length > 1 ? lanesOf(profiles) : NO_LANES,
  ) {
    this.width = widthFor(profiles);
    this.scores = new Int32Array(this.width * 4);
    this.priors = this.scores.map((_, lane) => profiles[lane]?.prior ?? -FAR);
    this.earlier = this.priors;
    this.rowOf = rowOf;
    this.rows = rows;
  }

  /** The next clues are a new text's. */
  reset(): void {
    this.earlier = this.priors;
  }

  /** Adds the first `count` clues to `scores`, overwriting them and the next three. Weights are below 64. */
  add(clues: Int32Array, count: number): void {
    const { rows, rowOf, scores, earlier } = this;
    const width = this.width | 0;
    for (let i = 0; i < count; i++) clues[i] = Math.imul(rowOf[clues[i]], width);
    clues[count] = clues[count + 1] = clues[count + 2] = 0;
    for (let column = 0; column < width; column++) {
      let even = 0;
      let odd = 0;
      for (let i = 0; i < count; i += 4) {
        const four =
          (rows[(clues[i] + column) | 0] +
            rows[(clues[i + 1] + column) | 0] +
            rows[(clues[i + 2] + column) | 0] +
            rows[(clues[i + 3] + column) | 0]) |
          0;
        even = (even + (four & 0xff00ff)) | 0;
        odd = (odd + ((four >> 8) & 0xff00ff)) | 0;
      }
      const lane = 4 * column;
      scores[lane] = earlier[lane] + (even & 0xffff);
      scores[lane + 1] = earlier[lane + 1] + (odd & 0xffff);
      scores[lane + 2] = earlier[lane + 2] + (even >>> 16);
      scores[lane + 3] = earlier[lane + 3] + (odd >>> 16);
    }
    this.earlier = scores;
    this.rank();
  }

  /** How far the best language is ahead of the next, among those with at least this prior. */
  leadOver(prior: number): number {
    const { priors, scores, best } = this;
    let lead = FAR;
    for (let lane = 0; lane < priors.length; lane++) {
      if (lane !== best && priors[lane] >= prior) lead = Math.min(lead, scores[best] - scores[lane]);
    }
    return lead;
  }

  /** The lane with the highest score among these languages, or −1. */
  bestOf(candidates: readonly string[]): number {
    const { profiles, scores } = this;
    let best = -1;
    for (let lane = 0; lane < profiles.length; lane++) {
      if ((best < 0 || scores[lane] > scores[best]) && candidates.includes(profiles[lane].language)) best = lane;
    }
    return best;
  }

  /** Each score carries its lane in its low bits, so that the best two are found without a branch to mispredict. */
  private rank(): void {
    const { scores, profiles } = this;
    let first = -FAR << LANE_BITS;
    let second = first;
    for (let lane = 0; lane < profiles.length; lane++) {
      const entry = (scores[lane] << LANE_BITS) | (LAST_LANE - lane);
      const gain = (entry - first) & ((first - entry) >> 31);
      const loser = entry - gain;
      first = (first + gain) | 0;
      second = (second + ((loser - second) & ((second - loser) >> 31))) | 0;
    }
    this.best = profiles.length > 0 ? LAST_LANE - (first & LAST_LANE) : -1;
    this.lead = (first >> LANE_BITS) - (second >> LANE_BITS);
  }
}
