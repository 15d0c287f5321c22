import type { HealthReply, ModelsReply } from '../api/replies.ts';
import { measuredIn } from '../service/catalog.ts';
import { openApiJson } from './openapi.generated.ts';
import type { Route } from './route.ts';

export const models: Route = {
  method: 'GET',
  path: '/v1/models',
  answer: (_, { settings, withModels }) =>
    withModels(async (served) => {
      const defaults = served.defaults(settings);
      const list = Array.from(served.manifests, ([name, manifest]) => {
        const { version, task, labels, languages } = manifest;
        const measured = measuredIn(manifest);
        return { name, version, task, labels, languages, measured, default: defaults.includes(name) };
      });
      return Response.json({ models: list } satisfies ModelsReply);
    }),
};

/** Healthy means that the catalog of models can be read. It names none of them, since anyone may ask. */
export const health: Route = {
  method: 'GET',
  path: '/healthz',
  open: true,
  answer: (_, { engine, withModels }) =>
    withModels(async () => Response.json({ status: 'ok', engine } satisfies HealthReply)),
};

export const openApi: Route = {
  method: 'GET',
  path: '/openapi.json',
  open: true,
  answer(c) {
    const url = c.req.path.replace(/\/openapi\.json\/?$/, '') || '/';
    return Response.json({ ...JSON.parse(openApiJson), servers: [{ url }] });
  },
};

export const playground: Route = {
  method: 'GET',
  path: '/',
  open: true,
  async answer(c) {
    const { playgroundPage, playgroundPolicy } = await import('../playground/page.ts');
    return c.html(playgroundPage, 200, {
      'content-security-policy': playgroundPolicy,
      'x-content-type-options': 'nosniff',
      'referrer-policy': 'no-referrer',
    });
  },
};
