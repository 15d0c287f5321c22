import { dirname } from 'node:path';
import { fileURLToPath } from 'node:url';

/**
 * This file is one folder deep, and so is every built file that holds it. In an app that a bundler built, it may be any
 * folder: esbuild's CommonJS has no `import.meta.url`, and others take `new URL('..', …)` for an import.
 */
export const PACKAGE_ROOT: string = import.meta.url?.startsWith('file:')
  ? dirname(dirname(fileURLToPath(import.meta.url)))
  : '.';
