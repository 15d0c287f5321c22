'use client';

import { load, type ShippedClassifier } from 'crosstone';
import 'crosstone/sentiment';
import { useEffect, useState } from 'react';

const FACES = { negative: '😟', neutral: '🙂', positive: '😊' };

// With `lazy`, the visitor downloads only the language that they write in.
let loading: Promise<ShippedClassifier<'sentiment'>> | undefined;

async function toneOf(text: string): Promise<string> {
  try {
    loading ??= load(['sentiment'], { lazy: true });
    const [{ sentiment }] = await (await loading).classifyAll([text]);
    return sentiment.label ? `${FACES[sentiment.label]} ${sentiment.label}` : `No answer: ${sentiment.reason}`;
  } catch (error) {
    loading = undefined;
    return String(error);
  }
}

export default function Page() {
  const [text, setText] = useState('');
  const [tone, setTone] = useState('');

  useEffect(() => {
    let isCurrent = true;
    if (text) toneOf(text).then((answer) => isCurrent && setTone(answer));
    return () => {
      isCurrent = false;
    };
  }, [text]);

  return (
    <main>
      <label>
        Your review, which never leaves this page
        <br />
        <textarea rows={4} cols={60} value={text} onChange={(event) => setText(event.target.value)} />
      </label>
      <p>
        <output>{text && tone}</output>
      </p>
    </main>
  );
}
