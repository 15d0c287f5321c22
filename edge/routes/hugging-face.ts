import type { HuggingFaceReply } from '../api/replies.ts';
import { HuggingFaceRequest } from '../api/requests.ts';
import { itemsOf, readJson } from '../service/request.ts';
import type { Route } from './route.ts';

/** Hugging Face's text classification. Its reply has no room for the model's version, so that goes in a header. */
export const huggingFace: Route = {
  method: 'POST',
  path: '/models/:name',
  async answer(c, { withModels }) {
    const name = c.req.param('name') as string;
    const { inputs, parameters } = await readJson(HuggingFaceRequest, c.req.raw);
    const texts = itemsOf({ texts: [inputs].flat() }).map(({ text }) => text);
    const { top_k, return_all_scores } = parameters ?? {};
    // As in Hugging Face's pipeline, any `top_k`, even null, overrules the older `return_all_scores`.
    const most = top_k === undefined && return_all_scores === false ? 1 : (top_k ?? undefined);
    return withModels(async (served) => {
      const { version } = served.manifest(name, 404);
      const results = await served.classifier.classifyAll(texts, { models: [name] });
      const reply: HuggingFaceReply = results.map((result) =>
        Object.entries(result[name].scores ?? {})
          .map(([label, score]) => ({ label, score }))
          .sort((a, b) => b.score - a.score)
          .slice(0, most),
      );
      return Response.json(reply, { headers: { 'x-model-version': version } });
    });
  },
};
