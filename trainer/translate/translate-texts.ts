import pMap from 'p-map';
import { InputError } from '../../shared/base/errors.ts';
import { sum } from '../arrays.ts';
import type { Progress } from '../progress.ts';
import { toBatches } from './batches.ts';
import type { TranslationEngine } from './engine.ts';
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

/** Translates texts in batches. Nothing is sent twice: not a repeated text, nor one that the journal has. */
export async function translateTexts(
  texts: readonly string[],
  from: string,
  to: string,
  { engine, journal, progress }: Translator,
): Promise<string[]> {
  const pieces = texts.map((text) => toPieces(text, engine.longestText ?? Infinity));
  const due = [...new Set(pieces.flat())].filter((piece) => piece.trim() && journal.get(piece, from, to) === undefined);
  const step = progress.start(`Translating ${from} to ${to}`, lengthOf(due));
  let most = engine.batch.texts;

  async function send(batch: readonly string[]): Promise<void> {
    if (batch.length > most) {
      for (const part of toBatches(batch, { texts: most, bytes: Infinity })) await send(part);
      return;
    }
    try {
      const reply = await engine.translate(batch, from, to);
      if (!isListOfTexts(reply, batch.length)) {
        throw new InputError('The server did not answer with one translation for each text. Check --url and --engine.');
      }
      journal.add(batch, from, to, reply);
      step.advance(lengthOf(batch));
    } catch (error) {
      if (batch.length === 1 || !engine.isTooLarge?.(error)) throw error;
      most = batch.length >> 1;
      await send(batch);
    }
  }

  // After a failure nothing new is sent, but what is under way has been paid for, so it is awaited.
  const failures: unknown[] = [];
  await pMap(
    toBatches(due, engine.batch),
    async (batch) => {
      if (failures.length === 0) await send(batch).catch((error) => failures.push(error));
    },
    { concurrency: engine.concurrency ?? 1 },
  );
  if (failures.length > 0) throw failures[0];
  step.done();
  return pieces.map((parts) => joinPieces(parts, (piece) => journal.get(piece, from, to) ?? piece));
}
