// These schemas validate requests, and the OpenAPI document and the client's types are derived from them.
import * as v from 'valibot';
import type { TopicList } from '../../shared/base/result.ts';
import { MAX_TEXTS, MAX_TRANSLATIONS } from './limits.ts';

export const TOO_MANY_TEXTS = `may hold at most ${MAX_TEXTS} texts. Send the rest in another request`;

const option = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.optional(v.pipe(schema, v.description(description)));

const listOf = <Item extends v.GenericSchema>(item: Item) =>
  v.pipe(v.array(item), v.maxLength(MAX_TEXTS, TOO_MANY_TEXTS));
const tagged = v.strictObject({ text: v.string(), lang: v.optional(v.string()) });
const item = v.union([v.string(), tagged], 'must be a string, or an object with "text" and perhaps "lang"');
const views = v.record(v.string(), v.string());

const input = {
  text: option(v.string(), 'One text. Give either this or `texts`.'),
  texts: option(
    listOf(item),
    'Several texts, answered in order. Each may be `{text, lang}`, to have a language of its own.',
  ),
  lang: option(v.string(), 'The language of the texts, as any BCP 47 tag. By default each one is detected.'),
  html: option(v.boolean(), 'The texts are web pages: use what a reader sees.'),
  quotes: option(v.boolean(), "Reads an e-mail's quoted history and signature too."),
};

export const ClassifyRequest = v.strictObject({
  ...input,
  models: option(
    v.pipe(v.array(v.string()), v.minLength(1, 'must name at least one model')),
    "Which models answer. By default `sentiment`, or the owner's `DEFAULT_MODELS`.",
  ),
  minConfidence: option(
    v.pipe(v.number(), v.minValue(0, 'must be from 0 to 1'), v.maxValue(1, 'must be from 0 to 1')),
    'Below this confidence a model answers `uncertain`.',
  ),
  explain: option(v.boolean(), 'Adds `evidence`.'),
  sentences: option(v.boolean(), 'Adds `sentences`, except for genre models.'),
  aspects: option(v.boolean(), "Adds `aspects` to a sentiment model's answer."),
  topics: option(
    v.union(
      [v.array(v.string()), v.record(v.string(), v.array(v.string()))],
      'must be a list of names, or an object that gives each name a list of words',
    ),
    'Adds `aspects`, each with the `topic` that it falls under. Names, or `{name: [words]}`, in any of the languages.',
  ),
  translation: option(
    v.pipe(views, v.maxEntries(MAX_TRANSLATIONS, `may hold at most ${MAX_TRANSLATIONS} languages`)),
    'A single text in other languages, as in `{"en": "Very good!"}`.',
  ),
});
/** `topics` has the library's own type, which takes a constant too. */
export type ClassifyRequest = Omit<v.InferInput<typeof ClassifyRequest>, 'topics'> & { topics?: TopicList };

export const EmbedRequest = v.strictObject({
  ...input,
  model: option(v.string(), 'A model trained with `train text` or `train sentiment`. By default `sentiment`.'),
});
export type EmbedRequest = v.InferInput<typeof EmbedRequest>;

export const HuggingFaceRequest = v.strictObject({
  inputs: v.union([v.string(), listOf(v.string())], 'must be a string or a list of strings'),
  // Hugging Face hands any other parameter to its tokenizer, so clients send `truncation`, `padding` and many more.
  parameters: v.nullish(
    v.looseObject({
      top_k: v.nullish(v.pipe(v.number(), v.integer('must be a whole number'), v.minValue(1, 'must be at least 1'))),
      return_all_scores: v.nullish(v.boolean()),
      function_to_apply: v.nullish(
        v.picklist(
          ['softmax', 'SOFTMAX', 'default'],
          'must be "softmax", since the scores are calibrated probabilities',
        ),
      ),
    }),
  ),
  options: v.nullish(
    v.pipe(
      v.looseObject({}),
      v.description("Hugging Face's own switches, such as `wait_for_model`. They are ignored."),
    ),
  ),
});
