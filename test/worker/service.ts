// For the tests that run inside workerd.
import { env } from 'cloudflare:workers';
import * as v from 'valibot';
import { expect } from 'vitest';
import { ProblemReply } from '../../edge/api/replies.ts';
import { createApp } from '../../edge/index.ts';

export const { ASSETS, THREE_A_MINUTE } = env;

/** Calls a Worker that has these variables and bindings. */
export function service(variables = { PUBLIC: 'true' }, app = createApp()) {
  const environment = { ASSETS, ...variables };
  const send = async (path, init = {}) => app.request(path, init, environment);
  const post = (path, body, headers = {}) =>
    send(path, {
      method: 'POST',
      body: JSON.stringify(body),
      headers: { 'content-type': 'application/json', ...headers },
    });
  const postRaw = (path, body, type) => send(path, { method: 'POST', body, headers: { 'content-type': type } });
  return { send, post, postRaw };
}

/** A 200's body, which must match its schema. */
export async function replyOf(schema, pending) {
  const response = await pending;
  const body = await response.json();
  expect(response.status, JSON.stringify(body)).toBe(200);
  v.assert(schema, body);
  return body;
}

/** "400 The detail…", from a reply that must be an RFC 9457 problem. */
export async function problemOf(pending) {
  const response = await pending;
  expect(response.headers.get('content-type')).toBe('application/problem+json');
  const { status, detail } = v.parse(ProblemReply, await response.json());
  expect(status).toBe(response.status);
  return `${status} ${detail}`;
}
