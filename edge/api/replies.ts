// What the routes answer. The routes and the client take their types from here, and the tests validate against it.
import * as v from 'valibot';
import type { Result } from '../../shared/base/result.ts';
import { REASONS } from '../../shared/base/result.ts';

const described = <Schema extends v.GenericSchema>(schema: Schema, description: string) =>
  v.pipe(schema, v.description(description));

const probability = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const offset = described(v.pipe(v.number(), v.integer()), "A UTF-16 offset into the caller's text.");
const span = { start: offset, end: offset };

const Aspect = v.strictObject({
  text: v.string(),
  ...span,
  label: v.picklist(['negative', 'neutral', 'positive']),
  score: described(v.number(), 'p(positive) − p(negative).'),
  concept: v.optional(described(v.string(), 'The English word nearest to its main word.')),
  topic: v.optional(described(v.string(), 'The one of `topics` that it falls under.')),
  implied: v.optional(described(v.literal(true), 'The opinion names no thing, so `text` is its clause.')),
});

const Prediction = v.strictObject({
  label: v.string(),
  labels: v.optional(described(v.array(v.string()), "A multi-label model's labels, strongest first.")),
  confidence: probability,
  score: v.optional(described(v.number(), 'p(positive) − p(negative), for a model with those labels.')),
  scores: described(v.record(v.string(), probability), 'Calibrated probabilities, by label.'),
  evidence: v.optional(v.array(v.strictObject({ text: v.string(), ...span, weight: v.number() }))),
  sentences: v.optional(v.array(v.strictObject({ ...span, label: v.string(), score: v.number() }))),
  aspects: v.optional(v.array(Aspect)),
});

const Abstention = v.strictObject({
  ...v.partial(Prediction).entries,
  label: v.null(),
  reason: v.picklist(REASONS),
});

export const Answer = v.pipe(v.union([Prediction, Abstention]), v.metadata({ ref: 'Answer' }));

export const ClassifyReply = v.strictObject({
  results: v.array(
    described(
      v.objectWithRest({ language: described(v.string(), 'ISO 639-1, or `und`.') }, Answer),
      "Each model's answer stands under its name.",
    ),
  ),
  models: described(v.record(v.string(), v.string()), 'The version of each model that answered.'),
});
/** `results` has the library's own type, which knows the models' names. */
export type ClassifyReply<Name extends string = string> = Omit<v.InferOutput<typeof ClassifyReply>, 'results'> & {
  results: Result<Name>[];
};

export const EmbedReply = v.strictObject({
  vectors: v.array(described(v.nullable(v.array(v.number())), 'Null for a text in a language that the model lacks.')),
  models: ClassifyReply.entries.models,
});
export type EmbedReply = v.InferOutput<typeof EmbedReply>;

export const HuggingFaceReply = v.array(
  described(
    v.array(v.strictObject({ label: v.string(), score: probability })),
    'The likeliest label first. Empty where the model abstains.',
  ),
);
export type HuggingFaceReply = v.InferOutput<typeof HuggingFaceReply>;

export const ModelsReply = v.strictObject({
  models: v.array(
    v.strictObject({
      name: v.string(),
      version: v.string(),
      task: v.string(),
      labels: v.array(v.string()),
      languages: v.array(v.string()),
      measured: described(v.array(v.string()), 'Those of its languages in which its accuracy was measured.'),
      default: described(v.boolean(), 'Whether it answers a request that names no models.'),
    }),
  ),
});
export type ModelsReply = v.InferOutput<typeof ModelsReply>;

export const HealthReply = v.strictObject({ status: v.literal('ok'), engine: v.picklist(['table', 'onnx']) });
export type HealthReply = v.InferOutput<typeof HealthReply>;

/** RFC 9457. */
export const ProblemReply = v.strictObject({
  type: v.string(),
  title: v.string(),
  status: v.number(),
  detail: described(v.string(), 'What went wrong, and what to do about it.'),
});
export type ProblemReply = v.InferOutput<typeof ProblemReply>;
