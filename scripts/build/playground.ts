import { createHash } from 'node:crypto';
import { readFile, writeFile } from 'node:fs/promises';
import { build } from 'esbuild';

const FOLDER = 'edge/playground';

async function bundled(file: string): Promise<string> {
  const entryPoints = [`${FOLDER}/${file}`];
  const target = ['es2022', 'chrome123', 'firefox120', 'safari17.5'];
  const { outputFiles } = await build({ entryPoints, bundle: true, minify: true, format: 'esm', target, write: false });
  return outputFiles[0].text.trim();
}

const hashOf = (code: string): string => `'sha256-${createHash('sha256').update(code).digest('base64')}'`;

/** Writes the playground as one string, with a policy that lets only that page's own code run. */
export async function buildPlayground(): Promise<void> {
  const [script, style] = await Promise.all([bundled('main.ts'), bundled('styles/index.css')]);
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
}
