import { load } from '../../library/node.ts';
import type { Metric } from '../../shared/bundle/manifest.ts';
import type { Example } from '../../shared/files/row.ts';
import { type Draft, draftSource } from '../bundle/draft.ts';
import { summarise } from './metrics.ts';
import { type Outcome, outcomeOf } from './outcome.ts';

/** The figures that a bundle records, to four places. */
export function figuresOf(outcomes: readonly Outcome[]): Metric['figures'] {
  const { accuracy, macroF1, microF1, polarity, calibrationError } = summarise(outcomes);
  return Object.fromEntries(
    Object.entries({ accuracy, macroF1, microF1, polarity, calibrationError }).flatMap(([name, figure]) =>
      figure === undefined ? [] : [[name, Number(figure.toFixed(4))]],
    ),
  );
}

/**
 * Scores a draft with the code that will serve it, in each of its languages that some rows are written in.
 *
 * @example
 * draft.description.metrics = await measureDraft(draft, rows, 'test');
 */
export async function measureDraft(draft: Draft, rows: readonly Example[], set: string): Promise<Metric[]> {
  const classifier = await load<'draft'>([draftSource(draft)], {
    detector: false,
    languages: draft.description.languages.filter((language) => rows.some(({ lang }) => lang === language)),
  });
  return draft.description.languages.flatMap((language) => {
    const own = rows.filter(({ lang }) => lang === language);
    const outcomes = own.map(({ label, text, lang }) => outcomeOf(label, classifier.classify(text, { lang }).draft));
    return own.length > 0 ? { set, language, rows: own.length, figures: figuresOf(outcomes) } : [];
  });
}
