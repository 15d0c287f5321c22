import { InputError } from '../base/errors.ts';
import type { TopicList } from '../base/result.ts';

/** Each new word of a text is compared with each of these. */
const MOST_TOPIC_WORDS = 200;
const LONGEST_TOPIC_WORD = 100;

const isWord = (word: unknown): boolean =>
  typeof word === 'string' && word.trim() !== '' && word.length <= LONGEST_TOPIC_WORD;

const entriesOf = (topics: TopicList): [name: string, words: readonly string[]][] =>
  Array.isArray(topics) ? topics.map((name) => [name, []]) : Object.entries(topics);

/** Each topic's name and each of its words, as `[topic, text]`. */
export function topicWords(topics: TopicList): [topic: string, text: string][] {
  const entries = typeof topics === 'object' && topics !== null ? entriesOf(topics) : [];
  if (entries.length === 0 || !entries.every(([, words]) => Array.isArray(words)))
    throw new InputError("topics must be names, as in ['price'], or names with words, as in { price: ['cheap'] }.");
  const pairs = entries.flatMap(([name, words]) => [name, ...words].map((text): [string, string] => [name, text]));
  if (!pairs.every(([, text]) => isWord(text)))
    throw new InputError(`Each name and word in topics must be a text of 1 to ${LONGEST_TOPIC_WORD} characters.`);
  if (pairs.length > MOST_TOPIC_WORDS)
    throw new InputError(`topics may hold at most ${MOST_TOPIC_WORDS} names and words, not ${pairs.length}.`);
  return pairs;
}

export const topicNames = (topics: TopicList): string[] => [...new Set(topicWords(topics).map(([name]) => name))];

/** The commas, semicolons and colons of all our scripts. */
const [COMMA, SEMICOLON, COLON] = [/[,،，、]/, /[;؛；]/, /[:：]/];

const partsOf = (text: string, separator: RegExp): string[] =>
  text.split(separator).flatMap((part) => part.trim() || []);

/** Topics as people type them: `price, delivery`, or `price: cheap, expensive; delivery`. They follow `earlier`. */
export function typedTopics(typed: string, earlier: TopicList = []): TopicList | undefined {
  const topics = new Map(entriesOf(earlier).map(([name, words]) => [name, [...words]]));
  for (const part of partsOf(typed, SEMICOLON)) {
    const [names, ...rest] = part.split(COLON);
    const listed = partsOf(names, COMMA);
    for (const name of listed) if (!topics.has(name)) topics.set(name, []);
    topics.get(listed[listed.length - 1])?.push(...partsOf(rest.join(','), COMMA));
  }
  if (topics.size === 0) return undefined;
  return [...topics.values()].some(({ length }) => length > 0) ? Object.fromEntries(topics) : [...topics.keys()];
}
