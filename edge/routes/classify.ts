import { groupBy } from '../../shared/base/group-by.ts';
import type { ClassifyOptions, Result } from '../../shared/base/result.ts';
import type { Classifier } from '../../shared/classifier.ts';
import { languageOfTag } from '../../shared/language/tags.ts';
import { checkOptions } from '../../shared/options.ts';
import { MAX_DETAILED_LENGTH, MAX_SPANS } from '../api/limits.ts';
import type { ClassifyReply } from '../api/replies.ts';
import { ClassifyRequest } from '../api/requests.ts';
import { checkDensity } from '../service/density.ts';
import { Problem } from '../service/problem.ts';
import { type Item, itemsOf, readJsonOrText } from '../service/request.ts';
import type { Route } from './route.ts';

/** With these made once, a batch's reply takes a quarter less time than through `Response.json`. */
const AS_JSON = { headers: new Headers({ 'content-type': 'application/json' }) };

/** One text at a time, so that a reply too large for a Worker's memory is refused before it is built. */
async function classifyInDetail(classifier: Classifier, items: Item[], options: ClassifyOptions): Promise<Result[]> {
  if (items.some(({ text }) => text.length > MAX_DETAILED_LENGTH)) {
    throw new Problem(
      413,
      `With "explain", "sentences" or "aspects", a text may have at most ${MAX_DETAILED_LENGTH} characters.`,
    );
  }
  const results: Result[] = [];
  let spans = 0;
  for (const { text, lang } of items) {
    const [result] = await classifier.classifyAll([text], { ...options, lang });
    for (const name of options.models ?? []) {
      const { evidence = [], sentences = [], aspects = [] } = result[name];
      spans += evidence.length + sentences.length + aspects.length;
    }
    if (spans > MAX_SPANS) {
      throw new Problem(
        413,
        `A reply may hold at most ${MAX_SPANS} "evidence", "sentences" and "aspects" items. Send less text.`,
      );
    }
    results.push(result);
  }
  return results;
}

async function classifyByLanguage(classifier: Classifier, items: Item[], options: ClassifyOptions): Promise<Result[]> {
  checkOptions(options);
  const results: Result[] = new Array(items.length);
  for (const [lang, places] of groupBy(items.keys(), (at) => items[at].lang)) {
    const texts = places.map((at) => items[at].text);
    for (const [at, result] of (await classifier.classifyAll(texts, { ...options, lang })).entries())
      results[places[at]] = result;
  }
  return results;
}

export const classify: Route = {
  method: 'POST',
  path: '/v1/classify',
  async answer(c, { settings, withModels }) {
    const request = await readJsonOrText(ClassifyRequest, c.req.raw);
    const items = itemsOf(request);
    const { lang, html, quotes, minConfidence, explain, sentences, aspects, topics, translation } = request;
    if (translation) {
      if (items.length !== 1) throw new Problem(400, '"translation" belongs to a single text. Send each on its own.');
      for (const [tag, view] of Object.entries(translation)) {
        languageOfTag(tag);
        checkDensity(view);
      }
    }
    const reply = await withModels(async (served): Promise<ClassifyReply> => {
      const names = request.models ? [...new Set(request.models)] : served.defaults(settings);
      const models = served.versions(names);
      const options = {
        lang,
        html,
        quotes,
        minConfidence,
        explain,
        sentences,
        aspects,
        topics,
        translation,
        models: names,
      };
      const results = await (explain || sentences || aspects || topics ? classifyInDetail : classifyByLanguage)(
        served.classifier,
        items,
        options,
      );
      return { results, models };
    });
    return new Response(JSON.stringify(reply), AS_JSON);
  },
};
