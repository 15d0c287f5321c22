import { Hono } from 'hono/tiny';
import type { Classifier } from '../shared/classifier.ts';
import type { Engine } from '../shared/onnx/engine.ts';
import { AssetStore } from './asset-store.ts';
import { logRequest } from './log.ts';
import { rehearse } from './rehearse.ts';
import { health, models, openApi, playground } from './routes/about.ts';
import { classify } from './routes/classify.ts';
import { embed } from './routes/embed.ts';
import { huggingFace } from './routes/hugging-face.ts';
import type { Service } from './routes/route.ts';
import { serve } from './serve.ts';
import { Problem } from './service/problem.ts';
import { ServedModels } from './service/served-models.ts';
import { type Environment, type Settings, settingsOf } from './service/settings.ts';

export interface AppOptions extends Partial<Settings> {
  /** Serve this, from `load`, in place of the bundles among the Worker's static assets. */
  classifier?: Classifier;
  /** Run the static assets' `model.onnx` in place of their folded weights. */
  engine?: Engine;
}

const ROUTES = [classify, embed, huggingFace, models, health, openApi, playground];
/** Outside Workers there may be no environment at all. */
const NO_ENVIRONMENT: Environment = {};

/**
 * The service as a Hono app, to serve or to mount. It classifies nothing until it has keys or is made public.
 *
 * @example
 * export default createApp();
 * app.route('/nlp', createApp({ corsOrigins: ['https://shop.example'] }));
 */
export function createApp(options: AppOptions = {}): Hono {
  // A classifier that is given was loaded outside a Worker's start, which is the only time that is free.
  if (!options.classifier) void rehearse();
  const store = new AssetStore(options.engine);
  const services = new WeakMap<Environment, Service>();
  let served = options.classifier && new ServedModels(options.classifier);
  const servedBy = (classifier: Classifier): ServedModels => {
    if (served?.classifier !== classifier) served = new ServedModels(classifier);
    return served;
  };

  function serviceFor(env: Environment): Service {
    let service = services.get(env);
    if (!service) {
      const { classifier, engine } = options;
      service = {
        settings: settingsOf(env, options),
        engine: engine ? 'onnx' : 'table',
        withModels(use) {
          const ready = classifier ?? store.classifier;
          return ready ? use(servedBy(ready)) : store.open(env.ASSETS).then((own) => use(servedBy(own)));
        },
      };
      services.set(env, service);
    }
    return service;
  }

  const app = new Hono();
  for (const route of ROUTES) {
    app.all(route.path, (c) => {
      const env: Environment = c.env ?? NO_ENVIRONMENT;
      return serve(c, route, serviceFor(env), env);
    });
  }
  return app.notFound((c) => {
    logRequest(c.req.method, '*', 404);
    return new Problem(404, 'There is no such route. /openapi.json lists them.').toResponse();
  });
}
