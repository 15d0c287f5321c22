import type { Context } from 'hono';
import type { ServedModels } from '../service/served-models.ts';
import type { Settings } from '../service/settings.ts';

/** What a route is given besides its request. */
export interface Service {
  settings: Settings;
  engine: 'table' | 'onnx';
  /** Runs `use` when the models are ready for it. Read the body first, so that a slow caller holds up nobody. */
  withModels<Reply>(use: (models: ServedModels) => Promise<Reply>): Promise<Reply>;
}

export interface Route {
  method: 'GET' | 'POST';
  path: string;
  /** Needs no key and is not rate-limited. */
  open?: boolean;
  answer(c: Context, service: Service): Response | Promise<Response>;
}
