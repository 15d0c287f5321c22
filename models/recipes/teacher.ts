import type { Script } from '../../scripts/run-named.ts';
import { terminalProgress } from '../../trainer/progress.ts';
import { teach } from './space/teacher.ts';
import { sentenceLists, wordLists } from './space/texts.ts';

/** Fills the cache with a pretrained encoder's vectors for the public sentences and words of 40 languages. */
export const run: Script = async (data) => {
  const words = wordLists(data);
  const languages = words.map(({ language }) => language);
  await teach([...(await sentenceLists(data, languages)), ...words], terminalProgress);
};
