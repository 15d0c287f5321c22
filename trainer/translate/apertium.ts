import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { InputError } from '../../shared/base/errors.ts';
import { findRoute, type Pair } from './apertium-pairs.ts';
import { fromStream, runOnDocuments, toStream } from './apertium-stream.ts';
import { tagApart } from './apertium-tagger.ts';
import { type BatchLimit, toBatches } from './batches.ts';
import type { TranslationEngine } from './engine.ts';

/** Large enough to hide the time that a pair takes to load its dictionaries. */
const BATCH: BatchLimit = { texts: 5000, bytes: 400_000 };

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
 * `apertium -u` on its own, whatever its neighbours. Calls that share `known` do not repeat a step that they share.
 *
 * @example
 * await translateWithApertium(['The hotel is very good.'], 'en', 'it'); // through Spanish
 */
export async function translateWithApertium(
  texts: readonly string[],
  from: string,
  to: string,
  known: Map<string, Map<string, string>> = new Map(),
): Promise<string[]> {
  let current = [...texts];
  for (const pair of findRoute(from, to)) {
    const stages = await stagesOf(pair);
    const translations = known.get(pair.mode) ?? new Map<string, string>();
    known.set(pair.mode, translations);
    for (const batch of toBatches(new Set(current.filter((text) => !translations.has(text))), BATCH)) {
      const translated = await translateBatch(stages, batch);
      for (const [index, text] of batch.entries()) translations.set(text, translated[index]);
    }
    current = current.map((text) => translations.get(text) as string);
  }
  return current;
}

export function apertium(): TranslationEngine {
  const known = new Map();
  return {
    batch: BATCH,
    check: findRoute,
    translate: (texts, from, to) => translateWithApertium(texts, from, to, known),
  };
}
