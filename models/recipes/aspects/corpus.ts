import { folderSource, SPACE_FOLDER } from '../../../library/locate.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import type { Annotated } from '../../../trainer/aspects/sentences.ts';
import { readCorpus } from '../common/documents.ts';

export interface Review extends Annotated {
  domain: string;
  aspects: (Annotated['aspects'][number] & { category: string })[];
}

export type Split = 'train' | 'dev' | 'test';

/** English is the original and the rest are translations of it, so it is read more often. */
const ENGLISH_TIMES = 3;

export const readReviews = (data: string, split: Split): Review[] =>
  readCorpus(data, 'aspects/m-absa', new RegExp(`\\.${split}\\.`)) as unknown as Review[];

export const trainingReviews = (data: string): Review[] =>
  readReviews(data, 'train').flatMap((review) => new Array(review.lang === 'en' ? ENGLISH_TIMES : 1).fill(review));

export const openSpace = (): Promise<Bundle> => Bundle.open(folderSource(SPACE_FOLDER));
