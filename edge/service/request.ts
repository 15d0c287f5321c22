import type * as v from 'valibot';
import type { ClassifyRequest } from '../api/requests.ts';
import { readBody } from './body.ts';
import { checkDensity } from './density.ts';
import { Problem } from './problem.ts';
import { type RequestSchema, validate } from './validate.ts';

/** `curl -d` calls its JSON a form, and some clients give no type at all. */
const JSON_TYPE = /^(application\/([\w.-]+\+)?json|application\/x-www-form-urlencoded|)\s*(;|$)/;
const TEXT_TYPE = /^text\/(plain|html)\s*(;|$)/;
/** `fetch` calls a string body text/plain, and classifying the JSON itself would give a wrong answer in silence. */
const MISLABELLED_JSON = /^\s*\{\s*"\w+"\s*:/;
const NOT_IN_QUERY = ['text', 'texts', 'translation'];

const contentTypeOf = (request: Request): string => request.headers.get('content-type')?.toLowerCase() ?? '';

function parseJson(body: string): unknown {
  try {
    return JSON.parse(body);
  } catch (error) {
    const cause = body.trim() === '' ? 'it is empty' : (error as Error).message;
    throw new Problem(400, `The body is not JSON (${cause}). For a bare text, send "Content-Type: text/plain".`);
  }
}

function isJsonRequest(body: string): boolean {
  try {
    return MISLABELLED_JSON.test(body) && Object.keys(JSON.parse(body)).some((key) => /^texts?$/.test(key));
  } catch {
    return false;
  }
}

/** The fields that a text body's query may hold, with the type of each. */
export function queryFields({ entries }: RequestSchema): Map<string, string> {
  const fields = Object.entries(entries as Record<string, v.OptionalSchema<v.GenericSchema, undefined>>);
  return new Map(fields.filter(([name]) => !NOT_IN_QUERY.includes(name)).map(([name, f]) => [name, f.wrapped.type]));
}

/** A value that does not convert stays a string, for the schema to refuse. */
function fromQuery(type: string, values: string[]): unknown {
  // The one union is `topics`, of which a query can hold the list.
  if (type === 'array' || type === 'union') return values.flatMap((value) => value.split(','));
  if (values.length > 1) return values;
  const [value] = values;
  if (type === 'boolean' && /^(true|1|false|0|)$/i.test(value)) return !/^(false|0)$/i.test(value);
  return type === 'number' && value.trim() !== '' && !Number.isNaN(Number(value)) ? Number(value) : value;
}

function queryOptions(schema: RequestSchema, url: string): Record<string, unknown> {
  if (!url.includes('?')) return {};
  const query = new URL(url).searchParams;
  const fields = queryFields(schema);
  const options: Record<string, unknown> = {};
  for (const name of new Set(query.keys())) {
    const type = fields.get(name);
    if (!type)
      throw new Problem(400, `"${name}" is not an option. The query may hold ${[...fields.keys()].join(', ')}.`);
    options[name] = fromQuery(type, query.getAll(name));
  }
  return options;
}

export async function readJson<Schema extends RequestSchema>(
  schema: Schema,
  request: Request,
  type: string = contentTypeOf(request),
): Promise<v.InferOutput<Schema>> {
  if (!JSON_TYPE.test(type)) throw new Problem(415, `This route cannot read ${type}. Send application/json.`);
  if (/\?./.test(request.url)) throw new Problem(400, 'With a JSON body, options go in the body and not in the query.');
  return validate(schema, parseJson(await readBody(request, type)));
}

/** Reads JSON, or a bare text or page whose options are in the query. */
export async function readJsonOrText<Schema extends RequestSchema>(
  schema: Schema,
  request: Request,
): Promise<v.InferOutput<Schema>> {
  const type = contentTypeOf(request);
  if (!TEXT_TYPE.test(type)) return await readJson(schema, request, type);
  const options = { html: type.startsWith('text/html'), ...queryOptions(schema, request.url) };
  const text = await readBody(request, type, options.html === true);
  if (isJsonRequest(text))
    throw new Problem(415, 'This body is a JSON request. Send "Content-Type: application/json".');
  return validate(schema, { ...options, text });
}

/** A text, and its language if that is given. */
export interface Item {
  text: string;
  lang?: string;
}

export function itemsOf({
  text,
  texts,
  lang,
  html,
}: Pick<ClassifyRequest, 'text' | 'texts' | 'lang' | 'html'>): Item[] {
  if ((text === undefined) === (texts === undefined)) {
    throw new Problem(400, `Give either "text" or "texts"${texts ? ', not both' : ', as in {"text": "Sehr gut!"}'}.`);
  }
  return (texts ?? [text as string]).map((each) => {
    const item = typeof each === 'string' ? { text: each, lang } : { text: each.text, lang: each.lang ?? lang };
    checkDensity(item.text, html);
    return item;
  });
}
