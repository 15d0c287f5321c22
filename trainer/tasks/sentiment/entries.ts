import { ABSENT } from '../../../shared/linear/feature-table.ts';
import type { Features } from '../../../shared/linear/scorer.ts';
import { negationId } from '../../../shared/sentiment/ids.ts';
import { idOf } from '../../../shared/text/spelling.ts';
import type { Lexis } from './lexis.ts';
import type { View } from './views.ts';

/** An entry counts as one word of a sentence, so that its weight has to be large enough to decide one. */
const VALUE = 0.3;
/** A negated word says less than its opposite does, so less is asked of its weight. */
const NEGATED_VALUE = 0.35;

/** Only the entry's whole phrase: "piece of junk" says nothing about "of". */
export function entryFeatures({ table, extractor }: Lexis, { text, isNegated }: View): Features {
  const row = table.rowOf(idOf(text));
  if (row === ABSENT) return { ids: new Int32Array(), values: new Float32Array(), count: 0 };
  if (!isNegated) return { ids: Int32Array.of(row), values: Float32Array.of(VALUE), count: 1 };
  const negation = table.rowOf(negationId(table.keys[row]));
  const values = Float32Array.of(NEGATED_VALUE * extractor.settings.negated, NEGATED_VALUE);
  return { ids: Int32Array.of(row, negation), values, count: negation === ABSENT ? 0 : 2 };
}
