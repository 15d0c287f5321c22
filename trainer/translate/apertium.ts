import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { InputError } from '../../shared/errors.ts';
import { findRoute, type Pair } from './apertium-pairs.ts';
import { fromStream, runOnDocuments, toStream } from './apertium-stream.ts';
import { tagApart } from './apertium-tagger.ts';
import { type BatchLimit, toBatches } from './batches.ts';

/** Large enough to hide the time that a pair takes to load its dictionaries. */
export const APERTIUM_BATCH: BatchLimit = { texts: 5000, bytes: 400_000 };

/** A mode's pipeline, cut before and after its tagger. Every program finishes a document at a zero byte. */
async function stagesOf({ mode }: Pair): Promise<string[]> {
  const { stdout } = await promisify(execFile)('apertium-wblank-mode', ['-z', mode]);
  return stdout.trim().split(/\|\s*(apertium-tagger [^|]*)\|/);
}

async function translateBatch(stages: readonly string[], texts: readonly string[]): Promise<string[]> {
  let documents = texts.map(toStream);
  try {
    for (const stage of stages) {
      documents = await (stage.startsWith('apertium-tagger') ? tagApart : runOnDocuments)(stage, documents);
    }
    return documents.map(fromStream);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (texts.length === 1) throw new InputError(`${error.message} The text: ${JSON.stringify(texts[0].slice(0, 80))}`);
    // Halving finds the text that is at fault.
    const half = texts.length >> 1;
    const first = await translateBatch(stages, texts.slice(0, half));
    return first.concat(await translateBatch(stages, texts.slice(half)));
  }
}

/**
 * Translates offline, through other languages where no direct pair is installed. Each text comes out as it does from
 * `apertium -u` on its own, whatever its neighbours.
 *
 * @example
 * await translateWithApertium(['The hotel is very good.'], 'en', 'it'); // through Spanish
 */
export async function translateWithApertium(texts: readonly string[], from: string, to: string): Promise<string[]> {
  const route = await Promise.all(findRoute(from, to).map(stagesOf));
  const translations = new Map<string, string>();
  for (const batch of toBatches(new Set(texts), APERTIUM_BATCH)) {
    let translated = batch;
    for (const stages of route) translated = await translateBatch(stages, translated);
    for (const [index, text] of batch.entries()) translations.set(text, translated[index]);
  }
  return texts.map((text) => translations.get(text) as string);
}
