import { runNamed } from './run-named.ts';

await runNamed('rebuild', {
  sentiment: () => import('../models/recipes/sentiment.ts'),
  genre: () => import('../models/recipes/genre.ts'),
  register: () => import('../models/recipes/register.ts'),
  languages: () => import('../models/recipes/languages.ts'),
  teacher: () => import('../models/recipes/teacher.ts'),
});
