import pMap from 'p-map';
import { InputError } from '../../shared/base/errors.ts';
import { sum } from '../arrays.ts';
import type { Progress } from '../progress.ts';
import { toBatches } from './batches.ts';
import type { Limits, TranslationEngine } from './engine.ts';
import type { Journal } from './journal.ts';
import { joinPieces, toPieces } from './pieces.ts';

export interface Translator {
  engine: TranslationEngine;
  journal: Journal;
  progress: Progress;
}

const lengthOf = (texts: readonly string[]): number => sum(texts.map(({ length }) => length));

const isListOfTexts = (reply: unknown, length: number): reply is string[] =>
  Array.isArray(reply) && reply.length === length && reply.every((text) => typeof text === 'string');

const fits = (texts: readonly string[], { batch, longestText = Infinity }: Limits): boolean =>
  toBatches(texts, batch).length === 1 && texts.every((text) => toPieces(text, longestText).length === 1);

/** After a failure nothing new is sent, but what is under way has been paid for, so it is awaited. */
async function sendAll(
  batches: readonly string[][],
  send: (batch: string[]) => Promise<void>,
  concurrency = 1,
): Promise<{ error: unknown; batch: string[] } | undefined> {
  const failures: { error: unknown; batch: string[] }[] = [];
  const attempt = async (batch: string[]): Promise<void> => {
    if (failures.length === 0) await send(batch).catch((error) => failures.push({ error, batch }));
  };
  await pMap(batches, attempt, { concurrency });
  return failures[0];
}

/**
 * Translates texts in batches, which shrink to the limits that a server reveals. Nothing is paid for twice: not a
 * repeated text, nor one that the journal has.
 */
export async function translateTexts(
  texts: readonly string[],
  from: string,
  to: string,
  { engine, journal, progress }: Translator,
): Promise<string[]> {
  const isKnown = (piece: string): boolean => !piece.trim() || journal.get(piece, from, to) !== undefined;
  const dueOf = (pieces: string[][]): string[] => [...new Set(pieces.flat())].filter((piece) => !isKnown(piece));
  const cutTo = (pieces: string[], { longestText = Infinity }: Limits): string[] =>
    pieces.flatMap((piece) => (isKnown(piece) ? piece : toPieces(piece, longestText)));

  let limits: Limits = engine;
  let pieces = texts.map((text) => cutTo([text], limits));
  const step = progress.start(`Translating ${from} to ${to}`, lengthOf(dueOf(pieces)));

  async function send(batch: readonly string[]): Promise<void> {
    const reply = await engine.translate(batch, from, to);
    if (!isListOfTexts(reply, batch.length)) {
      throw new InputError('The server did not answer with one translation for each text. Check --url and --engine.');
    }
    journal.add(batch, from, to, reply);
    step.advance(lengthOf(batch));
  }

  for (;;) {
    const failure = await sendAll(toBatches(dueOf(pieces), limits.batch), send, engine.concurrency);
    if (!failure) break;
    const lower = engine.limitsAfter?.(failure.error, failure.batch, limits);
    if (!lower || fits(failure.batch, lower)) throw failure.error;
    limits = lower;
    pieces = pieces.map((parts) => cutTo(parts, lower));
  }
  step.done();
  return pieces.map((parts) => joinPieces(parts, (piece) => journal.get(piece, from, to) ?? piece));
}
