// Makes dist/ and the generated source files. `npm install` and `npm pack` run it.
import { execSync } from 'node:child_process';
import { chmod, rm } from 'node:fs/promises';
import { buildCode } from './build/code.ts';
import { writeLicenses } from './build/licenses.ts';
import { buildOpenApi } from './build/openapi.ts';
import { buildPlayground } from './build/playground.ts';
import { listShippedFiles } from './build/shipped-files.ts';

const [playgroundInputs] = await Promise.all([buildPlayground(), listShippedFiles(), buildOpenApi()]);
await rm('dist', { recursive: true, force: true });
await writeLicenses([...playgroundInputs, ...(await buildCode())]);
await chmod('dist/cli.js', 0o755);
execSync('npx tsc --project scripts/build/tsconfig.types.json', { stdio: 'inherit' });
