import { gzipSync } from 'fflate';
import { type Pack, packBytes } from '../../shared/bundle/pack.ts';

/** The inverse of `decodePack`. The same contents give the same bytes on every machine. */
export const encodePack = (pack: Pack): Uint8Array => gzipSync(packBytes(pack), { level: 6, mtime: 0 });
