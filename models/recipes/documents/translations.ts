import type { Example } from '../../../shared/files/row.ts';
import { translateCached } from '../common/cached-translation.ts';
import { opening, withoutBreaks } from './reshape.ts';

/** The start of a document shows its genre, and translating is the slowest part of a rebuild. */
const LENGTH = 1600;
/** Apertium's pairs, in an order in which each one's input is ready. Spanish is the hub. */
const HOPS = ['en-es', 'fr-es', 'pt-es', 'es-en', 'es-fr', 'es-it', 'es-pt', 'sv-da', 'da-sv'];

export const openingToTranslate = ({ text }: Example): string => opening(withoutBreaks(text), LENGTH);

/** Adds to each row the translations of its opening into the languages that Apertium reaches from it. */
export async function addTranslations(rows: readonly Example[]): Promise<void> {
  for (const [from, to] of HOPS.map((hop) => hop.split('-'))) {
    const ready = rows.filter(
      ({ lang, translation }) => lang === from || (from === 'es' && translation?.es && lang !== to),
    );
    const texts = ready.map((row) => row.translation?.[from] ?? openingToTranslate(row));
    for (const [i, text] of (await translateCached(texts, from, to)).entries()) {
      ready[i].translation = { ...ready[i].translation, [to]: text };
    }
  }
}
