// Run with `npx vite examples/review-form`. The text never leaves the page.
import { load } from 'crosstone';

const REPLIES: Record<string, string> = {
  positive: '😊 We are glad that you like it. Would you share this review?',
  neutral: '🙂 Thank you. What did you like, and what could be better?',
  negative: '😟 We are sorry. Shall our support team get in touch?',
};

const review = document.querySelector('textarea') as HTMLTextAreaElement;
const tone = document.querySelector('meter') as HTMLMeterElement;
const reply = document.querySelector('output') as HTMLOutputElement;

const classifier = await load(['sentiment'], { languages: ['de', 'en', 'es'] });

// Classifying is synchronous and takes microseconds, so there is nothing to debounce.
function react(): void {
  const { label, score = 0 } = classifier.classify(review.value, { minConfidence: 0.5 }).sentiment;
  tone.value = score;
  reply.value = label === null ? '' : REPLIES[label];
}

review.addEventListener('input', react);
react();
