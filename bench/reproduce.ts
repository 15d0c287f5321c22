import { runNamed } from '../scripts/run-named.ts';

await runNamed('reproduce', {
  sentiment: () => import('./reproduce/sentiment.ts'),
  genre: () => import('./reproduce/genre.ts'),
  labels: () => import('./reproduce/labels.ts'),
  transfer: () => import('./reproduce/transfer.ts'),
  detection: () => import('./reproduce/detection.ts'),
  aspects: () => import('./reproduce/aspects.ts'),
  peers: () => import('./reproduce/peers.ts'),
});
