import { gzipSync } from 'node:zlib';
import { locate } from '../../../library/locate.ts';
import { type Classifier, load } from '../../../library/node.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { weightsFile } from '../../../shared/bundle/manifest.ts';
import { DETECTOR } from '../../../shared/loader.ts';
import { groupBy, mean, sum } from '../../../trainer/arrays.ts';
import { type Draft, draftSource, encodeManifest, manifestOf } from '../../../trainer/bundle/draft.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { behaviourTrials } from './behaviour.ts';
import { retrieval } from './retrieval.ts';
import { againstPeers } from './test-scores.ts';

const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(0);

async function download(draft: Draft): Promise<string> {
  const { languages } = draft.description;
  const detector = (await Bundle.open(locate(DETECTOR))).manifest;
  const manifests = [manifestOf(draft), detector].map((manifest) => gzipSync(encodeManifest(manifest)).length);
  const shared = sum([...manifests, ...Object.values(detector.files).map(({ bytes }) => bytes)]);
  const totals = languages.map((language) => kilobytes(shared + (draft.files.get(weightsFile(language))?.length ?? 0)));
  return `## Download

Gzipped, to classify one language. The detector and the manifests are ${kilobytes(shared)} KB of it.

${markdownTable(['', ...languages], [['KB', ...totals]])}`;
}

function behaviour(classifier: Classifier): string {
  const trials = behaviourTrials().map(({ kind, accept, lang, text }) => ({
    kind,
    isRight: accept.includes(classifier.classify(text, { lang }).draft.label ?? ''),
  }));
  const rows = [...groupBy(trials, ({ kind }) => kind), ['All', trials] as const].map(([kind, own]) => [
    kind,
    own.length,
    percent(mean(own.map(({ isRight }) => Number(isRight))), 0),
  ]);
  return `## Behaviour

Model-written, model-labelled sentences (each language's behaviour.tsv). No training row
equals one of them, but some are close, and the cue lists were revised after reading the model's mistakes on them, so
these figures are optimistic.

${markdownTable(['Kind', 'Sentences', 'Right, %'], rows)}`;
}

const LIMITS = `## Limits

- It has no notion of sarcasm, and knows few idioms.
- No Italian text with human labels went into it: Italian comes from Apertium's translations, the model-written rows, and
  what the languages share.
- Neutral means three stars in some sources and no opinion in others. It is the least reliable label.
- The m-absa test files are the same sentences in nine languages.
- **The weights' terms are not the code's.** Several sources state no terms at all: see the table of sources.

Rebuild it with \`npm run rebuild -- sentiment --data DIR\`.`;

/** What the shipped model's card says beyond any bundle's. */
export async function cardSections(draft: Draft, data: string): Promise<string> {
  const classifier = await load([draftSource(draft)], { detector: false });
  const sections = [
    await againstPeers(draft),
    behaviour(classifier),
    await retrieval(classifier, data),
    await download(draft),
    LIMITS,
  ];
  return `\n${sections.join('\n\n')}\n`;
}
