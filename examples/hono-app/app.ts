import { load } from 'crosstone';
import { createApp } from 'crosstone/edge';
import { Hono } from 'hono';

const classifier = await load(['sentiment', 'genre', 'register']);

export const app: Hono = new Hono();

// The whole service, playground included. For anything but a demonstration, give it `apiKeys` in place of `public`.
app.route('/nlp', createApp({ classifier, public: true }));

// The app's own routes use the same classifier, with no HTTP in between.
app.post('/reviews', async (c) => {
  const { language, sentiment } = classifier.classify(await c.req.text(), { models: ['sentiment'] });
  return c.json({ language, queue: sentiment.label === 'negative' ? 'support' : 'publish' }, 201);
});

app.get('/', (c) => c.redirect('/nlp'));
