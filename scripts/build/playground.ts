import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const FOLDER = 'edge/playground';

const hashOf = (code: string): string => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/** Writes the playground as one string, with a policy that lets only its own code run. Returns the paths it read. */
export async function buildPlayground(): Promise<string[]> {
  const { outputFiles, metafile } = await build({
    entryPoints: [`${FOLDER}/main.ts`, `${FOLDER}/styles/index.css`],
    bundle: true,
    minify: true,
    format: 'esm',
    target: ['chrome123', 'firefox124', 'safari17.5'],
    outdir: FOLDER,
    write: false,
    metafile: true,
  });
  const [script, style] = outputFiles.map(({ text }) => text.trim());
  const page = (await readFile(`${FOLDER}/index.html`, 'utf8'))
    .replace('<link rel="stylesheet" href="styles/index.css">', () => `<style>${style}</style>`)
    .replace('<script type="module" src="main.ts"></script>', () => `<script type="module">${script}</script>`);
  const policy = [
    "default-src 'none'",
    `script-src ${hashOf(script)}`,
    `style-src ${hashOf(style)}`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ].join('; ');
  const lines = Object.entries({ page, policy }).map(
    ([name, value]) => `export const ${name}: string = ${JSON.stringify(value)};\n`,
  );
  await writeFile(`${FOLDER}/page.generated.ts`, lines.join(''));
  return Object.keys(metafile.inputs);
}
