// Makes dist/ and the generated source files. `npm install` and `npm pack` run it.
import { chmod, rm } from 'node:fs/promises';
import { buildCode } from './build/code.ts';
import { writeLicenses } from './build/licenses.ts';
import { writeModelModules } from './build/model-modules.ts';
import { buildOpenApi } from './build/openapi.ts';
import { buildPlayground } from './build/playground.ts';
import { buildTypes } from './build/types.ts';

const [playgroundInputs] = await Promise.all([buildPlayground(), writeModelModules(), buildOpenApi()]);
await rm('dist', { recursive: true, force: true });
await writeLicenses([...playgroundInputs, ...(await buildCode())]);
await chmod('dist/cli.js', 0o755);
await buildTypes();
