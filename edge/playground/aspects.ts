import { hasAspects } from '../../shared/aspects/models.ts';
import { typedTopics } from '../../shared/aspects/topic-option.ts';
import type { Aspect, ClassifyRequest } from '../api/client.ts';
import { byId, element } from './dom.ts';
import { showOpinions } from './opinion-list.ts';
import type { ServedModel } from './service.ts';

type AspectOptions = Pick<ClassifyRequest, 'aspects' | 'topics'>;

/** The options for the topics typed in a field. Nothing if no model here finds aspects. */
export function aspectOptions(models: readonly ServedModel[], field: string): AspectOptions {
  if (!models.some(hasAspects)) return {};
  return { aspects: true, topics: typedTopics(byId<HTMLInputElement>(field).value) };
}

export function showAspects(aspects: readonly Aspect[]): void {
  const listed = aspects.map(({ text, topic, label, score }) => {
    const words = element('bdi', '', text);
    if (topic !== undefined) words.append(' ', element('bdi', 'topic', topic));
    return { words, label, score };
  });
  showOpinions('aspects', listed, 'The things that the text has an opinion about are listed here.');
}
