import english from 'wink-eng-lite-web-model';
import winkNLP from 'wink-nlp';
import type { Source } from '../../../shared/bundle/manifest.ts';
import type { Tagged } from '../../../trainer/aspects/word-classes.ts';
import { readCorpus } from '../common/documents.ts';
import { CORPORA } from '../reviews/corpora.ts';

/** English reviews, in which "charge" and "screen" have the parts of speech that they have in users' texts. */
const NAMES = ['blitzer-amazon', 'dynasent', 'scandisent-mt', 'vader-ground-truth'];

export const TAGGED_SOURCES: Source[] = [
  ...CORPORA.filter(({ name }) => NAMES.includes(name)).map(({ name, credit, terms }) => ({
    name: `${name} (parts of speech)`,
    credit,
    terms,
  })),
  { name: 'wink-eng-lite-web-model (teacher)', credit: 'Sanjaya Kumar Saxena; winkJS', terms: 'MIT' },
];

/** The words of their train files, as wink-nlp tags them. */
export function taggedWords(data: string): Tagged[] {
  const { readDoc, its } = winkNLP(english, ['sbd', 'pos']);
  const documents = NAMES.flatMap((name) => readCorpus(data, `sentiment/${name}`, /^en\.train\./));
  return documents.flatMap(({ text }) => {
    const tokens = readDoc(text).tokens();
    const tags = tokens.out(its.pos);
    return tokens.out().map((word, at): Tagged => [word.toLowerCase(), tags[at]]);
  });
}
