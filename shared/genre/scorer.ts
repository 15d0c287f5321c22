import type { OpenScorer } from '../scorer.ts';

export const openGenreScorer: OpenScorer = () => {
  throw new Error('genre is not built yet');
};
