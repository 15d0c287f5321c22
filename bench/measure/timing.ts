/** One turn of one contender. It returns its cost, most often in seconds. */
export type Turn = () => number | Promise<number>;

export interface Schedule {
  rounds: number;
  /** Rounds that come first and are not counted. */
  warmUps?: number;
  /** No counted round but the first starts after this many seconds of them. */
  budget?: number;
}

const now = (): number => performance.now() / 1000;

export const median = (values: readonly number[]): number => {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
};

/** Round by round, so that what slowed the machine in one round cancels out. */
export const ratios = (above: readonly number[], below: readonly number[]): number[] =>
  above.map((value, round) => value / below[round]);

export function seconds(work: () => unknown): number {
  const start = now();
  work();
  return now() - start;
}

/** Of all threads. */
export function cpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** A turn that goes through all the texts, again until `least` seconds are up, and returns the seconds of one pass. */
export function passes(texts: readonly string[], call: (text: string) => unknown, least: number): Turn {
  return async () => {
    const start = now();
    let count = 0;
    do {
      for (const text of texts) {
        const result = call(text);
        if (result instanceof Promise) await result;
      }
      count++;
    } while (now() - start < least);
    return (now() - start) / count;
  };
}

/** Contenders take turns, each round in the reverse order of the last. Returns each one's cost in every round. */
export async function interleave<Name extends string>(
  turns: Record<Name, Turn>,
  { rounds, warmUps = 0, budget = Number.POSITIVE_INFINITY }: Schedule,
): Promise<Record<Name, number[]>> {
  const contenders = Object.entries<Turn>(turns).map(([name, turn]) => ({ name, turn, costs: [] as number[] }));
  for (let round = 0; round < warmUps; round++) for (const { turn } of contenders) await turn();
  const start = now();
  for (let round = 0; round < rounds && (round === 0 || now() - start < budget); round++) {
    for (const { turn, costs } of round % 2 ? contenders.toReversed() : contenders) costs.push(await turn());
  }
  return Object.fromEntries(contenders.map(({ name, costs }) => [name, costs])) as Record<Name, number[]>;
}
