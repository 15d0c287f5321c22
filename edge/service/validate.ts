import * as v from 'valibot';
import { TOO_MANY_TEXTS } from '../api/requests.ts';
import { Problem } from './problem.ts';

export type RequestSchema = v.StrictObjectSchema<v.ObjectEntries, undefined>;

const KINDS: Record<string, string> = {
  string: 'a string',
  number: 'a number',
  boolean: 'true or false',
  Array: 'a list',
  Object: 'an object',
};

/** For the issues whose schema has no wording of its own. */
const CONFIG: v.Config<v.BaseIssue<unknown>> = {
  abortEarly: true,
  message: ({ expected, received }) =>
    `must be ${KINDS[expected ?? ''] ?? expected}, not ${KINDS[received] ?? received}`,
};

function explain(schema: RequestSchema, issue: v.BaseIssue<unknown>): string {
  const field = v.getDotPath(issue);
  if (field === null) return `The body ${issue.message}.`;
  if (issue.path?.at(-1)?.origin !== 'key') return `"${field}" ${issue.message}.`;
  if (issue.expected !== 'never') return `"${field}" is missing.`;
  const known = issue.path.length === 1 ? ` The fields are ${Object.keys(schema.entries).join(', ')}.` : '';
  return `"${field}" is not a field of this request.${known}`;
}

/** The request, or a 4xx that names the first field at fault. */
export function validate<Schema extends RequestSchema>(schema: Schema, input: unknown): v.InferOutput<Schema> {
  if (Array.isArray(input)) throw new Problem(400, 'The body must be an object, not a list.');
  const { success, output, issues } = v.safeParse(schema, input, CONFIG);
  if (success) return output;
  throw new Problem(issues[0].message === TOO_MANY_TEXTS ? 413 : 400, explain(schema, issues[0]));
}
