import type { ClassifyRequest } from '../api/client.ts';

/** Within single quotes a shell takes everything as it stands, except the quote itself. */
const shellQuoted = (text: string): string => `'${text.replaceAll("'", `'\\''`)}'`;

/** One field to a line. */
function json(request: ClassifyRequest, indent: string): string {
  const fields = Object.entries(request).filter(([, value]) => value !== undefined);
  const lines = fields.map(([name, value]) => `${indent}  "${name}": ${JSON.stringify(value)}`);
  return `{\n${lines.join(',\n')}\n${indent}}`;
}

/** A request as code to paste. A key is read from the environment, and is never written out. */
export const SNIPPETS: Record<string, (service: string, request: ClassifyRequest, hasKey: boolean) => string> = {
  curl: (service, request, hasKey) =>
    [
      `curl ${shellQuoted(`${service}/v1/classify`)}`,
      ...(hasKey ? ['-H "Authorization: Bearer $CROSSTONE_KEY"'] : []),
      "-H 'Content-Type: application/json'",
      `-d ${shellQuoted(json(request, '  '))}`,
    ].join(' \\\n  '),

  javascript: (service, request, hasKey) =>
    [
      'import { createClient } from "crosstone/client";',
      '',
      `const client = createClient(${JSON.stringify(service)}${hasKey ? ', { key: process.env.CROSSTONE_KEY }' : ''});`,
      `const { results } = await client.classify(${json(request, '')});`,
    ].join('\n'),
};
