import { toJsonSchema, toJsonSchemaDefs } from '@valibot/to-json-schema';
import { MAX_BODY_BYTES, MAX_TEXTS } from './limits.ts';
import { TITLES } from './problem.ts';
import { queryFields } from './request.ts';
import * as replies from './schemas/replies.ts';
import { ClassifyRequest, EmbedRequest, HuggingFaceRequest } from './schemas/requests.ts';
import type { RequestSchema } from './validate.ts';

const SCHEMAS = { ClassifyRequest, EmbedRequest, HuggingFaceRequest, ...replies };
const TARGET = 'draft-2020-12';

const content = (name: keyof typeof SCHEMAS, type = 'application/json'): object => ({
  [type]: { schema: { $ref: `#/components/schemas/${name}` } },
});

function operation(operationId: string, summary: string, reply: keyof typeof SCHEMAS, errors: number[]): object {
  const problems = Object.entries(TITLES)
    .filter(([status]) => errors.includes(Number(status)))
    .map(([status, description]) => [
      status,
      { description, content: content('ProblemReply', 'application/problem+json') },
    ]);
  return {
    operationId,
    summary,
    responses: { 200: { description: 'OK', content: content(reply) }, ...Object.fromEntries(problems) },
  };
}

/** The JSON body, or a bare text with its options in the query. */
function jsonOrText(name: 'ClassifyRequest' | 'EmbedRequest', example: object): object {
  const schema: RequestSchema = SCHEMAS[name];
  const text = { schema: { type: 'string' } };
  const json = { schema: { $ref: `#/components/schemas/${name}` }, example };
  return {
    parameters: Array.from(queryFields(schema).keys(), (field) => {
      const { $schema: _, ...type } = toJsonSchema(schema.entries[field], { target: TARGET });
      return { name: field, in: 'query', description: 'Only with a text/plain or text/html body.', schema: type };
    }),
    requestBody: { required: true, content: { 'application/json': json, 'text/plain': text, 'text/html': text } },
  };
}

/** OpenAPI 3.1, for the service mounted at `base`. */
export function openApiDocument(base: string): object {
  const refusals = [401, 403, 429];
  const faults = [...refusals, 400, 413, 415];
  return {
    openapi: '3.1.0',
    info: {
      title: 'crosstone',
      version: '1',
      description: `The sentiment and genre of a text in many languages. A request holds at most ${MAX_TEXTS} texts and ${MAX_BODY_BYTES} bytes.`,
    },
    servers: [{ url: base }],
    security: [{ key: [] }, {}],
    paths: {
      '/v1/classify': {
        post: {
          ...operation('classify', 'Classify texts', 'ClassifyReply', faults),
          ...jsonOrText('ClassifyRequest', { text: 'Sehr gut!' }),
        },
      },
      '/v1/embed': {
        post: {
          ...operation('embed', 'Embed texts in the space that the languages share', 'EmbedReply', faults),
          ...jsonOrText('EmbedRequest', { texts: ['Sehr gut!', 'Very good!'] }),
        },
      },
      '/models/{name}': {
        post: {
          ...operation('textClassification', "Classify in Hugging Face's format", 'HuggingFaceReply', [...faults, 404]),
          parameters: [{ name: 'name', in: 'path', required: true, schema: { type: 'string' } }],
          requestBody: { required: true, content: content('HuggingFaceRequest') },
        },
      },
      '/v1/models': { get: operation('models', 'List the models', 'ModelsReply', refusals) },
      '/healthz': { get: { ...operation('health', 'Check the service', 'HealthReply', [500]), security: [] } },
    },
    components: {
      securitySchemes: { key: { type: 'http', scheme: 'bearer' } },
      schemas: toJsonSchemaDefs(SCHEMAS, {
        target: TARGET,
        overrideRef: ({ referenceId }) => `#/components/schemas/${referenceId}`,
      }),
    },
  };
}
