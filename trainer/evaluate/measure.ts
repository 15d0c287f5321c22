import { load } from '../../library/node.ts';
import type { Metric } from '../../shared/bundle/manifest.ts';
import type { Example } from '../../shared/files/row.ts';
import { type Draft, draftSource } from '../bundle/draft.ts';
import { type Outcome, outcomeOf, summarise } from './metrics.ts';

/** The figures that a bundle records, to four places. */
export function figuresOf(outcomes: readonly Outcome[]): Metric['figures'] {
  const { accuracy, macroF1, polarity, calibrationError } = summarise(outcomes);
  return Object.fromEntries(
    Object.entries({ accuracy, macroF1, polarity, calibrationError }).flatMap(([name, figure]) =>
      figure === undefined ? [] : [[name, Number(figure.toFixed(4))]],
    ),
  );
}

/**
 * Scores a draft with the code that will serve it, in each of its languages that the rows have. A language in which no
 * row is written is scored on the rows' translations, and marked so.
 *
 * @example
 * draft.description.metrics = await measureDraft(draft, held, 'held back');
 */
export async function measureDraft(draft: Draft, rows: readonly Example[], set: string): Promise<Metric[]> {
  const classifier = await load([draftSource(draft)], { detector: false });
  const [name] = Object.keys(classifier.models);
  return draft.description.languages.flatMap((language) => {
    const native = rows.filter(({ lang }) => lang === language);
    const onTranslations = native.length === 0;
    const outcomes = (onTranslations ? rows : native).flatMap((row) => {
      const text = onTranslations ? row.translation?.[language] : row.text;
      return text === undefined ? [] : outcomeOf(row.label, classifier.classify(text, { lang: language })[name]);
    });
    if (outcomes.length === 0) return [];
    const mark = onTranslations ? { onTranslations } : {};
    return { set, language, rows: outcomes.length, ...mark, figures: figuresOf(outcomes) };
  });
}
