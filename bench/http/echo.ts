// The peer: a Hono route that only echoes its JSON.
import { Hono } from 'hono';

export default new Hono().post('/v1/classify', async (c) => c.json(await c.req.json()));
