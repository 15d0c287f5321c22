// What stands before and after every route. It wraps each one and is not middleware, which would cost every request
// a chain of promises and, once mounted, would also run on the host app's own routes.
import type { Context } from 'hono';
import { cors } from 'hono/cors';
import { checkAccess, checkRate, validKey } from './access.ts';
import { logRequest } from './log.ts';
import type { Route, Service } from './routes/route.ts';
import { Problem } from './service/problem.ts';
import type { Environment } from './service/settings.ts';

function checkMethod({ method }: Request, route: Route): void {
  if (method === route.method || (method === 'HEAD' && route.method === 'GET')) return;
  throw new Problem(405, `${route.path} takes ${route.method}, not ${method}.`, { allow: route.method });
}

async function answer(c: Context, route: Route, service: Service, env: Environment): Promise<Response> {
  const request = c.req.raw;
  const { settings } = service;
  try {
    checkMethod(request, route);
    if (!route.open) {
      const key = validKey(request, settings);
      if (env.RATE_LIMITER) await checkRate(request, key, env.RATE_LIMITER, settings);
      checkAccess(request, key, settings);
    }
    const response = await route.answer(c, service);
    if (settings.logRequests) logRequest(request.method, route.path, response.status);
    return response;
  } catch (error) {
    const problem = Problem.from(error);
    logRequest(request.method, route.path, problem.status, error);
    return problem.toResponse();
  }
}

async function answerWithCors(c: Context, route: Route, service: Service, env: Environment): Promise<Response> {
  const origins = service.settings.corsOrigins;
  const allow = cors({
    origin: origins.includes('*') ? '*' : [...origins],
    allowMethods: [route.method],
    exposeHeaders: ['retry-after', 'x-model-version'],
    maxAge: 86_400,
  });
  const preflight = await allow(c, async () => {
    c.res = await answer(c, route, service, env);
  });
  return preflight ?? c.res;
}

export function serve(c: Context, route: Route, service: Service, env: Environment): Promise<Response> {
  const isCrossOrigin = service.settings.corsOrigins.length > 0 && c.req.raw.headers.has('origin');
  return (isCrossOrigin ? answerWithCors : answer)(c, route, service, env);
}
