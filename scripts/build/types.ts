import { execSync } from 'node:child_process';
import { cp, writeFile } from 'node:fs/promises';

/** Writes the declarations, and a copy that TypeScript takes for CommonJS, which could not import the others. */
export async function buildTypes(): Promise<void> {
  execSync('npx tsc --project scripts/build/tsconfig.types.json', { stdio: 'inherit' });
  await cp('dist/types', 'dist/types-cjs', { recursive: true });
  await writeFile('dist/types-cjs/package.json', '{ "type": "commonjs" }\n');
}
