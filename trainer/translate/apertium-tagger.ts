import { writeFileSync } from 'node:fs';
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { narrowClasses } from './apertium-classes.ts';
import { joinDocuments, runOnDocuments, runScript, splitDocuments } from './apertium-stream.ts';

/**
 * The tagger is the one program that remembers earlier documents. On meeting an ambiguity class that it was not trained
 * on, it takes a narrow class that includes it, and by a fault keeps that as its open class for good
 * (`find_similar_ambiguity_class` assigns through a reference). With `-d` it reports the classes that are new to it.
 */
async function findDisturbing(tagger: string, documents: readonly string[]): Promise<boolean[]> {
  const reports = await runOnDocuments(`${tagger.replace(' ', ' -d ')} 2>&1`, documents);
  const newClasses = reports.map((report) => report.match(/(?<=ambiguity class: \{)[^}]*/gi) ?? []);
  const distinct = [...new Set(newClasses.flat())];
  const model = tagger.split(tagger.includes("'") ? "'" : ' ').find((argument) => argument.endsWith('.prob'));
  const narrow = model && distinct.length > 0 ? narrowClasses(await readFile(model)) : [];
  const disturbing = new Set(
    distinct.filter((tags) => narrow.some((known) => tags.split(',').every((tag) => known.has(tag)))),
  );
  return newClasses.map((classes) => classes.some((tags) => disturbing.has(tags)));
}

/** Tags each document as a fresh tagger would: those that disturb it get a tagger each, and the rest share one. */
export async function tagApart(tagger: string, documents: readonly string[]): Promise<string[]> {
  const isDisturbing = await findDisturbing(tagger, documents);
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
