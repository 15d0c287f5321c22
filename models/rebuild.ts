import { runNamed } from '../scripts/run-named.ts';

await runNamed('rebuild', {
  sentiment: () => import('./recipes/sentiment.ts'),
  genre: () => import('./recipes/genre.ts'),
  register: () => import('./recipes/register.ts'),
  languages: () => import('./recipes/languages.ts'),
  aspects: () => import('./recipes/aspects.ts'),
  space: () => import('./recipes/space.ts'),
});
