import { join } from 'node:path';
import { type Review, readReviews } from '../../models/recipes/aspects/corpus.ts';
import type { Script } from '../../scripts/run-named.ts';
import { RESULTS, saveSection } from '../measure/results.ts';
import { costSection } from './aspects/cost.ts';
import { domainsSection, languagesSection } from './aspects/left-out.ts';
import { termsSection } from './aspects/terms.ts';
import { topicsSection } from './aspects/topics.ts';

const PARTS: Record<string, (reviews: Review[], data: string) => Promise<string>> = {
  terms: termsSection,
  domains: domainsSection,
  languages: languagesSection,
  topics: topicsSection,
  cost: costSection,
};

/** With `dev` among the parts, it scores the dev files and saves nothing. */
export const run: Script = async (data, args) => {
  const isDev = args.includes('dev');
  const named = args.filter((part) => part !== 'dev');
  const unknown = named.find((part) => !Object.hasOwn(PARTS, part));
  if (unknown) throw new Error(`"${unknown}" is not one of ${Object.keys(PARTS).join(', ')} and dev.`);
  const reviews = readReviews(data, isDev ? 'dev' : 'test');
  for (const part of named.length > 0 ? named : Object.keys(PARTS)) {
    const section = await PARTS[part](reviews, data);
    console.log(`${section}\n`);
    if (!isDev) saveSection(join(RESULTS, 'aspects.md'), section);
  }
};
