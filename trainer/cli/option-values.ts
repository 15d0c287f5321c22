import { InvalidArgumentError } from 'commander';
import { typedTopics } from '../../shared/aspects/topic-option.ts';
import type { TopicList } from '../../shared/base/result.ts';
import { languageOfTag } from '../../shared/language/tags.ts';

/** For an option that takes languages, as `de en` or `de,en`. */
export function languageList(value: string, earlier: string[] = []): string[] {
  const tags = value.trim().split(/[\s,]+/);
  return [...new Set([...earlier, ...tags.filter((tag, at) => tag || at === 0).map(languageOfTag)])];
}

/** For `--topics`, which takes `price delivery`, `price,delivery` or `'price: cheap, expensive'`. */
export function topicList(value: string, earlier: TopicList = []): TopicList {
  const topics = typedTopics(value, earlier);
  if (!topics) throw new InvalidArgumentError('A topic needs a name.');
  return topics;
}

export function positiveInteger(value: string): number {
  if (!/^[1-9]\d*$/.test(value)) throw new InvalidArgumentError('It must be a whole number above 0.');
  return Number(value);
}

/** For an option that another command lets you repeat, so that the last does not win in silence. */
export function once(value: string, earlier?: string): string {
  if (earlier !== undefined) throw new InvalidArgumentError('This command takes only one.');
  return value;
}
