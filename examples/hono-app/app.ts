import { load } from 'crosstone';
import { createApp } from 'crosstone/edge';
import { Hono, type HonoRequest } from 'hono';
import { bodyLimit } from 'hono/body-limit';

const classifier = await load(['sentiment', 'genre', 'register']);

export const app: Hono = new Hono();

// The whole service, playground included. For anything but a demonstration, give it `apiKeys` in place of `public`.
app.route('/nlp', createApp({ classifier, public: true }));

/** The `review` field of a form or of JSON, or a body of plain text. */
async function reviewOf(request: HonoRequest): Promise<unknown> {
  const [type] = (request.header('content-type') ?? '').toLowerCase().split(';');
  if (type === 'text/plain') return request.text();
  return (await (type === 'application/json' ? request.json() : request.parseBody()))?.review;
}

// The app's own routes use the same classifier, with no HTTP in between.
app.post('/reviews', bodyLimit({ maxSize: 100_000 }), async (c) => {
  const review = await reviewOf(c.req).catch(() => undefined);
  if (typeof review !== 'string' || review.trim() === '') {
    return c.json({ error: 'Send the text as the field "review" of a form or of JSON, or as text/plain.' }, 400);
  }
  const { language, sentiment } = classifier.classify(review, { models: ['sentiment'], minConfidence: 0.7 });
  // Only clear praise is published unread. A calm complaint is often neutral, and a text may get no label at all.
  const queue = sentiment.label === 'positive' ? 'publish' : sentiment.label === 'negative' ? 'support' : 'moderation';
  return c.json({ language, queue }, 201);
});

app.get('/', (c) => c.redirect('/nlp'));
