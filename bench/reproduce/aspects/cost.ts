import { type Review, readReviews } from '../../../models/recipes/aspects/corpus.ts';
import type { ClassifyOptions } from '../../../shared/base/result.ts';
import { markdownTable } from '../../../trainer/format/markdown.ts';
import { builtLibrary } from '../../measure/built.ts';
import { cpuSeconds, interleave, median, ratios, type Turn } from '../../measure/timing.ts';

const LANGUAGES = ['en', 'de', 'es', 'zh'];
const TOPICS = ['price', 'delivery', 'service', 'quality'];

export async function costSection(scored: readonly Review[], data: string): Promise<string> {
  const classifier = await (await builtLibrary()).load(['sentiment'], { aspects: true });
  // So many that not all of their words can be kept from one round to the next.
  const reviews = [...readReviews(data, 'train'), ...scored];
  const rows: string[][] = [];
  for (const lang of LANGUAGES) {
    const texts = reviews.filter((review) => review.lang === lang).map(({ text }) => text);
    const turn =
      (options: ClassifyOptions): Turn =>
      () => {
        const before = cpuSeconds();
        for (const text of texts) classifier.classify(text, options);
        return cpuSeconds() - before;
      };
    const turns = { plain: turn({}), aspects: turn({ aspects: true }), topics: turn({ topics: TOPICS }) };
    const { plain, aspects, topics } = await interleave(turns, { rounds: 7, warmUps: 2 });
    rows.push([lang, ...[aspects, topics].map((costs) => median(ratios(costs, plain)).toFixed(1))]);
  }
  return `## Cost

This is the CPU time of \`classify\` as a multiple of the plain call's, on the train and test sentences, in the built package once it is warm. Each call detects the
language. The vectors of recent words are kept, so texts that change language at every row cost more.

${markdownTable(['Language', '`aspects`', 'Four `topics`'], rows)}`;
}
