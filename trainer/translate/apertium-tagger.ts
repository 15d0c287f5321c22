import { writeFileSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { joinDocuments, runOnDocuments, runScript, splitDocuments } from './apertium-stream.ts';

/**
 * Tags each document as a fresh tagger would.
 *
 * The tagger is the one program that remembers earlier documents: a word with an ambiguity class that it was not
 * trained on can overwrite its idea of unknown words for good (`find_similar_ambiguity_class` assigns through a
 * reference). With `-d` it reports such words, so documents that have one get a tagger each, and the rest share one.
 */
export async function tagApart(tagger: string, documents: readonly string[]): Promise<string[]> {
  const reports = await runOnDocuments(`${tagger.replace(' ', ' -d ')} 2>&1`, documents);
  const isDisturbing = reports.map((report) => /ambiguity class/i.test(report));
  const harmless = documents.filter((_, index) => !isDisturbing[index]);
  const disturbing = documents.filter((_, index) => isDisturbing[index]);
  const runs = [harmless, ...disturbing.map((document) => [document])];

  // A shell starts programs much more cheaply than a Node process with a corpus in memory.
  const folder = await mkdtemp(join(tmpdir(), 'crosstone-'));
  try {
    for (const [name, run] of runs.entries()) writeFileSync(join(folder, String(name)), joinDocuments(run));
    const loop = `for ((run = 0; run < ${runs.length}; run++)); do ${tagger} < $run || exit; done`;
    const tagged = splitDocuments(await runScript(loop, '', folder), documents.length);
    let [shared, alone] = [0, harmless.length];
    return isDisturbing.map((isAlone) => tagged[isAlone ? alone++ : shared++]);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
