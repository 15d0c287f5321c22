import type { Outcome } from '../../trainer/evaluate/outcome.ts';

/** Another sentiment classifier. */
export interface Peer {
  name: string;
  /** The least that its user would call. This is what is timed. */
  call(text: string): unknown;
  judge(text: string): Omit<Outcome, 'truth'>;
}

export const outcomesOf = (peer: Peer, rows: readonly { text: string; label?: string }[]): Outcome[] =>
  rows.map(({ text, label }) => ({ truth: label as string, ...peer.judge(text) }));
