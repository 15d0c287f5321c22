// Run with `npx vite examples/review-form`. The text never leaves the page.
import { load } from 'crosstone';
import 'crosstone/sentiment';

const REPLIES: Record<string, string> = {
  positive: '😊 We are glad that you like it. Would you share this review?',
  neutral: '🙂 Thank you. What did you like, and what could be better?',
  negative: '😟 We are sorry. Shall our support team get in touch?',
};
const UNSURE = 'Thank you. Please tell us a little more.';
const UNSUPPORTED = 'Thank you. We cannot tell the tone in this language, but your review is welcome.';
const OFFLINE = 'The tone check could not be downloaded. Your review is welcome all the same.';

const review = document.querySelector('textarea') as HTMLTextAreaElement;
const tone = document.querySelector('meter') as HTMLMeterElement;
const reply = document.querySelector('output') as HTMLOutputElement;

// With `lazy`, a language is downloaded only when a text seems to be in it.
const loading = load(['sentiment'], { lazy: true });

async function reactionTo(text: string): Promise<{ score?: number; message: string }> {
  try {
    const [{ sentiment }] = await (await loading).classifyAll([text], { minConfidence: 0.5 });
    const { label, reason, score } = sentiment;
    if (label !== null) return { score, message: REPLIES[label] };
    return { score, message: reason === 'empty' ? '' : reason === 'unsupported-language' ? UNSUPPORTED : UNSURE };
  } catch (error) {
    console.error(error);
    return { message: OFFLINE };
  }
}

// Once its language is there, classifying takes microseconds, so there is nothing to debounce.
async function react(): Promise<void> {
  const text = review.value;
  const { score, message } = await reactionTo(text);
  // A later text may have been answered while this one's language was on its way.
  if (text !== review.value) return;
  tone.hidden = score === undefined;
  tone.value = score ?? 0;
  reply.value = message;
}

review.addEventListener('input', react);
react();
