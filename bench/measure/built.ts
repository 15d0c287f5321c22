import type * as Library from '../../library/node.ts';

/** The package by its own name, which is dist/. Under tsx the sources are compiled differently, and run slower. */
export const builtLibrary = (): Promise<typeof Library> => import(import.meta.resolve('crosstone'));
