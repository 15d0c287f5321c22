import { da } from './da.ts';
import { de } from './de.ts';
import { en } from './en.ts';
import { es } from './es.ts';
import type { LanguageFacts } from './facts.ts';
import { fr } from './fr.ts';
import { it } from './it.ts';
import { ja } from './ja.ts';
import { pt } from './pt.ts';
import { sv } from './sv.ts';
import { zh } from './zh.ts';

const FACTS: Record<string, LanguageFacts> = { da, de, en, es, fr, it, ja, pt, sv, zh };

/** A language with no facts still trains: it learns negation from word pairs alone. */
export const factsOf = (language: string): LanguageFacts => FACTS[language] ?? {};
