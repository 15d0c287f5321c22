// Fails on an import cycle between files or between folders, type imports included. Tests may import anything.
// dependency-cruiser cannot read TypeScript 7, and Biome's rule knows nothing of folders.
import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { findCycles, type Import } from './cycles/find.ts';
import { importsOf } from './cycles/imports.ts';

const SHOWN_IMPORTS = 3;

const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard', '*.ts', ':!*.test.ts', ':!test'];
const files = execFileSync('git', listing, { encoding: 'utf8' }).split('\0').filter(existsSync);
const links = findCycles(
  files.flatMap((file) => importsOf(file, readFileSync(file, 'utf8')).map((target): Import => [file, target])),
);

for (const { from, to, imports } of links) {
  console.error(`${from} → ${to} (${imports.length})`);
  for (const paths of imports.slice(0, SHOWN_IMPORTS)) console.error(`    ${paths.join(' → ')}`);
}
if (links.length > 0) {
  console.error(`\nThese ${links.length} links are in cycles. FOLDER/* means the folder's own files.`);
  process.exitCode = 1;
} else {
  console.log(`There is no import cycle among ${files.length} files.`);
}
