import { createHash } from 'node:crypto';
import { InputError } from '../../shared/base/errors.ts';
import { apertium } from './apertium.ts';
import { deepl } from './deepl.ts';
import { Dictionary, dictionaryEngine } from './dictionary.ts';
import type { RemoteSettings, TranslationEngine } from './engine.ts';
import { libreTranslate } from './libretranslate.ts';
import { readWordList } from './word-list.ts';
import { workersAi } from './workers-ai.ts';

export interface EngineSettings extends RemoteSettings {
  /** The language of most rows. */
  from: string;
  to: readonly string[];
  /** A word list for each of `to`. */
  dictionary?: readonly string[];
  encoding?: string;
}

async function dictionary({ from, to, dictionary: files = [], encoding }: EngineSettings): Promise<TranslationEngine> {
  if (files.length !== to.length) {
    throw new InputError('Give one --dictionary FILE for each language of --to, in the same order.');
  }
  const lists = await Promise.all(files.map((file, index) => readWordList(file, from, to[index], encoding)));
  const engine = dictionaryEngine(from, new Map(lists.map((pairs, index) => [to[index], new Dictionary(pairs)])));
  return { ...engine, edition: createHash('sha256').update(JSON.stringify(lists)).digest('hex') };
}

export const ENGINES: Record<string, (settings: EngineSettings) => TranslationEngine | Promise<TranslationEngine>> = {
  apertium,
  dictionary,
  deepl,
  libretranslate: libreTranslate,
  'workers-ai': workersAi,
};
