import { gzipSync } from 'node:zlib';
import { locate } from '../../../library/locate.ts';
import { type Classifier, load } from '../../../library/node.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { weightsFile } from '../../../shared/bundle/manifest.ts';
import { DETECTOR } from '../../../shared/loader.ts';
import { groupBy, mean, sum } from '../../../trainer/arrays.ts';
import { type Draft, draftSource, encodeManifest, manifestOf } from '../../../trainer/bundle/draft.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { againstPeers } from './against-peers.ts';
import { type Trial, trialsIn } from './behaviour.ts';
import { newsRows } from './factual-rows.ts';
import { retrieval } from './retrieval.ts';

const kilobytes = (bytes: number): string => (bytes / 1000).toFixed(0);

async function download(draft: Draft): Promise<string> {
  const { languages } = draft.description;
  const detector = (await Bundle.open(locate(DETECTOR))).manifest;
  const manifests = [manifestOf(draft), detector].map((manifest) => gzipSync(encodeManifest(manifest)).length);
  const shared = sum([...manifests, ...Object.values(detector.files).map(({ bytes }) => bytes)]);
  const totals = languages.map((language) => shared + (draft.files.get(weightsFile(language))?.length ?? 0));
  return `## Download

One language is ${kilobytes(Math.min(...totals))} to ${kilobytes(Math.max(...totals))} KB gzipped. The detector and the manifests are ${kilobytes(shared)} KB of that.`;
}

function byKind(classifier: Classifier, given: readonly Trial[]): string {
  const trials = given.map(({ kind, accept, lang, text }) => ({
    kind,
    isRight: accept.includes(classifier.classify(text, { lang }).draft.label ?? ''),
  }));
  const rows = [...groupBy(trials, ({ kind }) => kind), ['All', trials] as const].map(([kind, own]) => [
    kind,
    own.length,
    percent(mean(own.map(({ isRight }) => Number(isRight))), 0),
  ]);
  return markdownTable(['Kind', 'Sentences', 'Right, %'], rows);
}

function behaviour(classifier: Classifier): string {
  const [hard, isEnglish] = [trialsIn('trials.tsv'), ({ lang }: Trial): boolean => lang === 'en'];
  return `## Behaviour

Model-written, model-labelled sentences (each language's behaviour.tsv). No training row
equals one of them, but some are close, and the cue lists were revised after reading the model's mistakes on them, so
these figures are optimistic.

${byKind(classifier, trialsIn('behaviour.tsv'))}

Harder kinds in English (trials.tsv). They are model-written and model-labelled too, but were frozen first, and nothing was
chosen by them. The training rows have other sentences of these kinds.

${byKind(classifier, hard.filter(isEnglish))}

The same kinds in ${new Set(hard.map(({ lang }) => lang)).size - 1} other languages:

${byKind(
  classifier,
  hard.filter((trial) => !isEnglish(trial)),
)}`;
}

function factualText(classifier: Classifier, data: string): string {
  const { languages } = classifier.models.draft;
  const passages = newsRows(data, languages, 'test');
  const shares = languages.map((lang) => {
    const texts = passages.flatMap(({ text, translation }) => (lang === 'en' ? text : (translation?.[lang] ?? [])));
    return mean(texts.map((text) => Number(classifier.classify(text, { lang }).draft.label === 'neutral')));
  });
  return `## Factual text

Of ${passages.length} passages of news from NTREX's test documents, ${percent(mean(shares), 0)}% come out neutral, as a mean over the languages, and
${percent(Math.min(...shares), 0)}% in the weakest. The model learned from NTREX's other documents. Bad news in a newspaper's style is mostly neutral too,
which is why it scores badly on estonian-valence, where such news counts as negative.`;
}

const LIMITS = `## Limits

- It has no notion of sarcasm, and knows few idioms.
- Czech, Estonian and Lithuanian have only model-written rows, and Lithuanian has no test file.
- Most languages have one corpus, on one subject, and are tested on that corpus. Other text will be harder.
- The space can mistake a word for its twin in another language, as it does German _mies_ for Finnish "man". Only rows correct that.
- Outside da, de, en, es, fr, it, ja, pt, sv and zh, words for groups of people are found through the space, which misses some.
  Those can still sway an answer.
- Neutral means three stars in some sources and no opinion in others. It is the least reliable label.
- The m-absa test files are the same sentences in nine languages.
- **The weights' terms are not the code's.** Several sources state no terms at all: see the table of sources.

Rebuild it with \`npm run rebuild -- sentiment --data DIR\`.`;

/** What the shipped model's card says beyond any bundle's. */
export async function cardSections(draft: Draft, data: string): Promise<string> {
  const classifier = await load([draftSource(draft)], { detector: false });
  const sections = [
    againstPeers(draft),
    behaviour(classifier),
    factualText(classifier, data),
    await retrieval(classifier, data),
    await download(draft),
    LIMITS,
  ];
  return `\n${sections.join('\n\n')}\n`;
}
