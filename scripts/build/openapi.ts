import { writeFile } from 'node:fs/promises';
import { Hono } from 'hono';
import { type DescribeRouteOptions, describeRoute, generateSpecs, resolver, validator } from 'hono-openapi';
import * as v from 'valibot';
import { MAX_BODY_BYTES, MAX_TEXTS } from '../../edge/api/limits.ts';
import * as replies from '../../edge/api/replies.ts';
import { ClassifyRequest, EmbedRequest, HuggingFaceRequest } from '../../edge/api/requests.ts';
import { TITLES } from '../../edge/service/problem.ts';
import { queryFields } from '../../edge/service/request.ts';
import type { RequestSchema } from '../../edge/service/validate.ts';

const SCHEMAS = { ClassifyRequest, EmbedRequest, HuggingFaceRequest, ...replies };
const REFUSALS = [401, 403, 429] as const;
const FAULTS = [...REFUSALS, 400, 413, 415] as const;
const TEXT = { schema: { type: 'string' } } as const;

type Name = keyof typeof SCHEMAS;

/** A schema with a `ref` becomes a component, after which generated clients name their types. */
const named = (ref: Name): v.GenericSchema => v.pipe(SCHEMAS[ref] as v.GenericSchema, v.metadata({ ref }));

function answers(reply: Name, errors: readonly (keyof typeof TITLES)[]): DescribeRouteOptions['responses'] {
  const problem = { 'application/problem+json': { schema: resolver(named('ProblemReply')) } };
  return {
    200: { description: 'OK', content: { 'application/json': { schema: resolver(named(reply)) } } },
    ...Object.fromEntries(errors.map((status) => [status, { description: TITLES[status], content: problem }])),
  };
}

/** The JSON body, or a bare text with its options in the query. */
function jsonOrText(name: 'ClassifyRequest' | 'EmbedRequest', example: object) {
  const schema: RequestSchema = SCHEMAS[name];
  const query = Array.from(queryFields(schema).keys(), (field) => [field, schema.entries[field]]);
  const json = { schema: resolver(named(name)), example };
  return [
    describeRoute({
      description: 'The query is only for a text/plain or text/html body.',
      requestBody: { required: true, content: { 'application/json': json, 'text/plain': TEXT, 'text/html': TEXT } },
    }),
    validator('query', v.object(Object.fromEntries(query))),
  ] as const;
}

/** The routes' descriptions, on an app that serves nothing. A test holds them to the routes that are served. */
const described = new Hono()
  .post(
    '/v1/classify',
    describeRoute({ operationId: 'classify', summary: 'Classify texts', responses: answers('ClassifyReply', FAULTS) }),
    ...jsonOrText('ClassifyRequest', { text: 'Sehr gut!' }),
  )
  .post(
    '/v1/embed',
    describeRoute({
      operationId: 'embed',
      summary: 'Embed texts in the space that the languages share',
      responses: answers('EmbedReply', FAULTS),
    }),
    ...jsonOrText('EmbedRequest', { texts: ['Sehr gut!', 'Very good!'] }),
  )
  .post(
    '/models/:name',
    describeRoute({
      operationId: 'textClassification',
      summary: "Classify in Hugging Face's format",
      responses: answers('HuggingFaceReply', [...FAULTS, 404]),
    }),
    validator('json', named('HuggingFaceRequest')),
  )
  .get(
    '/v1/models',
    describeRoute({ operationId: 'models', summary: 'List the models', responses: answers('ModelsReply', REFUSALS) }),
  )
  .get(
    '/healthz',
    describeRoute({
      operationId: 'health',
      summary: 'Check the service',
      responses: answers('HealthReply', [500]),
      security: [],
    }),
  );

/** The document is made here, so that a Worker holds one string and none of the code that makes it. */
export async function buildOpenApi(): Promise<void> {
  const description = `The sentiment and genre of a text in many languages. A request holds at most ${MAX_TEXTS} texts and ${MAX_BODY_BYTES} bytes.`;
  const document = await generateSpecs(described, {
    documentation: {
      info: { title: 'crosstone', version: '1', description },
      security: [{ key: [] }, {}],
      components: { securitySchemes: { key: { type: 'http', scheme: 'bearer' } } },
    },
  });
  const json = JSON.stringify(JSON.stringify(document));
  await writeFile('edge/routes/openapi.generated.ts', `export const openApiJson: string = ${json};\n`);
}
