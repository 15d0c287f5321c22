import { runNamed } from './run-named.ts';

await runNamed('reproduce', {
  sentiment: () => import('../bench/reproduce/sentiment.ts'),
  genre: () => import('../bench/reproduce/genre.ts'),
  transfer: () => import('../bench/reproduce/transfer.ts'),
  detection: () => import('../bench/reproduce/detection.ts'),
  peers: () => import('../bench/reproduce/peers.ts'),
});
