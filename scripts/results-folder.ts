import { join } from 'node:path';
import { PACKAGE_ROOT } from '../library/package-root.ts';

/** Where reproductions write their pages. */
export const RESULTS: string = join(PACKAGE_ROOT, 'docs', 'results');
