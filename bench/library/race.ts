import type { Settings } from '../measure/part.ts';
import { interleave, passes, type Turn } from '../measure/timing.ts';
import { megabytesOf, Texts } from '../texts/index.ts';

type Call = (text: string) => unknown;

/** What the library's comparisons share: the texts, and how long contenders run. */
export class Race {
  readonly texts: Texts;
  private readonly quick: boolean;

  constructor(settings: Settings) {
    this.texts = new Texts(settings);
    this.quick = settings.quick;
  }

  turn(texts: readonly string[], call: Call): Turn {
    return passes(texts, call, this.quick ? 0 : 0.03);
  }

  run<Name extends string>(turns: Record<Name, Turn>): Promise<Record<Name, number[]>> {
    return interleave(turns, this.quick ? { rounds: 1 } : { rounds: 7, warmUps: 2 });
  }

  /** Each call's MB/s of UTF-8 in every round, on the same texts. */
  speeds<Name extends string>(texts: readonly string[], calls: Record<Name, Call>): Promise<Record<Name, number[]>> {
    const megabytes = megabytesOf(texts);
    const turns = Object.entries<Call>(calls).map(([name, call]) => [name, rate(megabytes, this.turn(texts, call))]);
    return this.run(Object.fromEntries(turns));
  }
}

/** Turns a pass's seconds into its amount per second. */
export const rate =
  (amount: number, turn: Turn): Turn =>
  async () =>
    amount / (await turn());
