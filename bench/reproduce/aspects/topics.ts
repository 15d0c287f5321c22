import type { Review } from '../../../models/recipes/aspects/corpus.ts';
import { mean } from '../../../trainer/arrays.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { classifierWith, findIn } from './find.ts';
import { type Found, isAbout } from './scores.ts';

/** A topic's name, the corpus's categories that it stands for, and model-written words for it. */
type Topic = [name: string, categories: RegExp, words: string];

const PRICE: Topic = ['price', /price/i, 'expensive cheap money'];
const SERVICE: Topic = ['service', /^service/, 'staff waiter reception'];
const LOCATION: Topic = ['location', /^location/, 'area view nearby'];
const BATTERY: Topic = ['battery', /^battery/i, 'charge charging power'];
const SCREEN: Topic = ['screen', /^(display|screen)/i, 'display resolution brightness'];

/** The first that fits a category is its topic. Any other category, such as the product as a whole, has none. */
const TOPICS: Record<string, Topic[]> = {
  coursera: [
    ['teacher', /^faculty/, 'instructor professor tutor'],
    ['assignments', /^assignments/, 'quiz exercise homework'],
    ['material', /^material/, 'content book reading'],
    ['presentation', /^presentation/, 'video lecture slides'],
  ],
  hotel: [
    PRICE,
    SERVICE,
    LOCATION,
    ['room', /^room/, 'bed bathroom shower'],
    ['food', /^food/, 'breakfast restaurant coffee'],
  ],
  laptop: [
    PRICE,
    BATTERY,
    SCREEN,
    ['keyboard', /^KEYBOARD/, 'keys typing backlight'],
    ['software', /^(SOFTWARE|OS)/, 'apps windows program'],
    ['support', /^(SUPPORT|WARRANTY)/, 'warranty repair service'],
  ],
  phone: [
    PRICE,
    BATTERY,
    SCREEN,
    ['camera', /^(Camera|Shooting)/, 'photo picture video'],
    ['delivery', /^Logistics/, 'shipping arrived courier'],
    ['packaging', /^Product Packaging/, 'box packed package'],
    ['seller', /^Seller/, 'shop service reply'],
    ['sound', /^Audio/, 'speaker audio volume'],
  ],
  restaurant: [
    PRICE,
    SERVICE,
    LOCATION,
    ['food', /^food/, 'dish pizza fish'],
    ['drinks', /^drinks/, 'wine beer cocktail'],
    ['atmosphere', /^ambience/, 'decor music cozy'],
  ],
};

function scoresOf(
  found: readonly Found[],
  topics: readonly Topic[],
): { terms: number; commonest: number; texts: number } {
  const topicOf = (category: string): string | undefined => topics.find(([, pattern]) => pattern.test(category))?.[0];
  const terms: { wanted: (string | undefined)[]; given?: string }[] = [];
  let [right, all] = [0, 0];
  for (const [review, aspects] of found) {
    for (const aspect of aspects.filter(({ implied }) => !implied)) {
      const same = review.aspects.filter(({ term }) => term && isAbout(review.text, term, aspect));
      if (same.length > 0) terms.push({ wanted: same.map(({ category }) => topicOf(category)), given: aspect.topic });
    }
    const wanted = new Set(review.aspects.flatMap(({ category }) => topicOf(category) ?? []));
    const given = new Set(aspects.flatMap(({ topic }) => topic ?? []));
    right += [...given].filter((topic) => wanted.has(topic)).length;
    all += wanted.size + given.size;
  }
  const always = (answer?: string): number => mean(terms.map(({ wanted }) => Number(wanted.includes(answer))));
  return {
    terms: mean(terms.map(({ wanted, given }) => Number(wanted.includes(given)))),
    commonest: Math.max(always(), ...topics.map(([name]) => always(name))),
    texts: (2 * right) / all,
  };
}

export async function topicsSection(reviews: readonly Review[]): Promise<string> {
  const classifier = await classifierWith();
  const rows: [string, number[]][] = [];
  for (const [domain, topics] of Object.entries(TOPICS)) {
    const own = reviews.filter((review) => review.domain === domain);
    const withWords = Object.fromEntries(topics.map(([name, , words]) => [name, words.split(' ')]));
    const named = scoresOf(await findIn(own, classifier, Object.keys(withWords)), topics);
    const worded = scoresOf(await findIn(own, classifier, withWords), topics);
    rows.push([domain, [named.commonest, named.terms, worded.terms, named.texts, worded.texts]]);
  }
  rows.unshift(['Mean', rows[0][1].map((_, at) => mean(rows.map(([, figures]) => figures[at])))]);
  const table = markdownTable(
    [
      'Domain',
      'Terms: commonest answer, %',
      'Terms: names, %',
      'Terms: with words, %',
      'Texts: names, F1',
      'Texts: with words, F1',
    ],
    rows.map(([name, figures]) => [name, ...figures.map((figure) => percent(figure))]),
  );
  return `## Topics

Each domain's main categories are named in English, alone or with three words each, and the texts are in all the languages.
"Terms" is the share of rightly found terms that get their category's topic, or rightly get none. "Texts" compares the topics that a
text is given with those of its annotations, implied ones included. \`food\` and \`sight\` have no categories that a user would name.
Many of these names also bring the built-in words of common topics, which were written with such reviews in mind. \`coursera\`'s bring
none, so its row shows what a name alone does.

${table}`;
}
