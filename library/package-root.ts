import { fileURLToPath } from 'node:url';

/** This file is one folder deep, and so is every built file that holds it. */
export const PACKAGE_ROOT: string = fileURLToPath(new URL('..', import.meta.url));
