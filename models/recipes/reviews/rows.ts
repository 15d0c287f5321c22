import type { Unlabelled } from '../../../shared/files/row.ts';
import type { TrainingRow } from '../../../trainer/pipeline/job.ts';
import { isEvaluationText, textsOf, withoutEvaluationTexts } from '../common/evaluation-texts.ts';
import { behaviourTrials } from './behaviour.ts';
import { newsRows } from './parallel-rows.ts';
import { LANGUAGES, publicRows, type Reading } from './public-rows.ts';
import { sentimentTestRows } from './test-files.ts';
import { writtenRows } from './written-rows.ts';

export interface SentimentRows {
  /** The public rows with their given and Apertium's translations, then the model-written sentences and entries. */
  examples: TrainingRow[];
  /** The listed words, each in all languages. Only the embeddings learn from them. */
  glossary: Unlabelled[];
  /** News sentences, each in all languages. Only the embeddings learn from them. */
  news: Unlabelled[];
}

/**
 * All that the sentiment model learns from, and so its peers too. No text is one of any test file or of behaviour.tsv,
 * not even a listed word. They are dropped after translating, so that a new test file does not void Apertium's cache.
 */
export async function sentimentRows(data: string, reading: Reading = {}): Promise<SentimentRows> {
  const isTested = isEvaluationText(textsOf([...sentimentTestRows(data), ...behaviourTrials()]));
  const corpora = withoutEvaluationTexts(await publicRows(data, reading), isTested);
  const { examples, glossary } = writtenRows(LANGUAGES, isTested);
  const news = withoutEvaluationTexts(await newsRows(data, LANGUAGES), isTested);
  return { examples: corpora.concat(examples), glossary, news };
}
