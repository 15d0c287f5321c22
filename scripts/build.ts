import { buildPlayground } from './build/playground.ts';

await buildPlayground();
