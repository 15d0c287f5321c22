import Sentiment from 'sentiment';
import vader from 'vader-sentiment';
import english from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import type { Peer } from './peer.ts';

/** The limit that VADER's authors give for its compound score. */
const VADER_NEUTRAL = 0.05;

function wordList(name: string, call: (text: string) => number, neutral = 0): Peer {
  return {
    name,
    call,
    judge(text) {
      const score = call(text);
      const pole = score > 0 ? 'positive' : 'negative';
      return { predicted: Math.abs(score) > neutral ? pole : 'neutral', scores: { negative: -score, positive: score } };
    },
  };
}

const afinn = new Sentiment();
const wink = winkNLP(english, ['sbd', 'negation', 'sentiment']);

export const sentiment: Peer = wordList('sentiment', (text) => afinn.analyze(text).score);

/** All are for English only. */
export const WORD_LISTS: Peer[] = [
  sentiment,
  wordList('vader-sentiment', (text) => vader.SentimentIntensityAnalyzer.polarity_scores(text).compound, VADER_NEUTRAL),
  wordList('wink-nlp', (text) => Number(wink.readDoc(text).out(wink.its.sentiment))),
];
