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

  // It needs no package and no top-level await, so it runs in any file.
  javascript: (service, request, hasKey) =>
    [
      `fetch(${JSON.stringify(`${service}/v1/classify`)}, {`,
      '  method: "POST",',
      '  headers: {',
      ...(hasKey ? ['    "Authorization": "Bearer " + process.env.CROSSTONE_KEY,'] : []),
      '    "Content-Type": "application/json",',
      '  },',
      `  body: JSON.stringify(${json(request, '  ')}),`,
      '})',
      '  .then((response) => response.json())',
      '  .then((reply) => console.log(JSON.stringify(reply, null, 2)));',
    ].join('\n'),
};
