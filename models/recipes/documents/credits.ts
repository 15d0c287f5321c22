import type { Source } from '../../../shared/bundle/manifest.ts';
import { groupBy } from '../../../trainer/arrays.ts';
import type { Draft } from '../../../trainer/bundle/draft.ts';
import type { Document } from '../common/documents.ts';
import { CORPORA } from '../reviews/corpora.ts';

const NONE = 'None stated';
const CREDITS: Record<string, [credit: string, terms: string]> = {
  bundestag: ['fbaierl/bundeszirkus-server', 'MIT (repository)'],
  dar: ['transparenciahackday/datasets', NONE],
  eurlex: ['© European Union; SFHAJJI/lex-corpus-eu-eurlex', 'Reuse with attribution (Decision 2011/833/EU)'],
  europarl: ['Europarl; mjlaali/Europarl-ConcoDisco', NONE],
  'europarl-projected': ['Europarl; Martingeek4life/Sin-r', NONE],
  'europarl-projected-detok': ['Europarl; ebomte/textFiles', NONE],
  'fakebr-true': ['Monteiro et al. 2018; roneysco/Fake.br-Corpus', NONE],
  folketinget: ['nshern/folketinget_llm', NONE],
  ftd: ['Sharoff 2018; ssharoff/genre-keras', NONE],
  gcdt: ['Peng et al. 2022; logan-siyao-peng/GCDT (without its wikiHow texts)', 'Apache 2.0 (repository)'],
  'generated-lists': ["Made by the recipe from other pages' first words", 'As those pages'],
  gesetze: ['bundestag/gesetze', 'Official works, free of copyright'],
  ginco: ['Kuzman, Rupnik and Ljubešić 2022', 'CC BY-SA (third-party listing)'],
  'impo-uy': ['IMPO; legalize-dev/legalize-uy', "Uruguay's open data licence"],
  'lener-br': ['Luz de Araujo et al. 2018; peluz/lener-br', 'MIT (repository)'],
  'model-written': ['Model-written cookie notices, talks, interviews and web pages', 'MIT'],
  'multilingual-core': ['Henriksson et al. 2024; TurkuNLP/multilingual-CORE', NONE],
  normattiva: ['andreasavia/gazzetta-civica', NONE],
  ntrex: ['Federmann et al. 2022; MicrosoftTranslator/NTREX', 'CC BY-SA 4.0'],
  'parlamint-es': ['Calzada Pérez and Erjavec; calzada/PARLAMINT-ES-MC', 'CC BY 4.0'],
  'regeringen-tal': ['civictechsweden/g0vse', 'Unclear, by its own account'],
  retsinformation: ['Ansvar-Systems/Danish-law-mcp', 'Open data; Apache 2.0 (repository)'],
  riksdagen: ['welfare-state-analytics/pyriksprot', 'MIT (repository)'],
  sfs: ['se-lex/sfs', 'MIT (repository)'],
  'ud-ewt': ['Silveira et al. 2014; UniversalDependencies/UD_English-EWT', 'CC BY-SA 4.0'],
  wikinews: ['adrien-bougouin/WikinewsKeyphraseCorpus', NONE],
  wmt: ['WMT; fredblain/docQE', "BSD 3-Clause (repository); WMT's terms not checked"],
};

/** The rows' sources, and then those of the word space, which the trained model credits. */
export function sourcesOf(rows: readonly Document[], { description }: Draft): Source[] {
  const ofRows = [...groupBy(rows, ({ source }) => source)]
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .map(([name, own]) => {
      const reviews = CORPORA.find((corpus) => corpus.name === name);
      const [credit, terms] = reviews ? [reviews.credit, reviews.terms] : CREDITS[name];
      return { name, rows: own.length, credit, terms };
    });
  const ofSpace = description.sources.filter(({ credit }) => credit);
  return [...ofRows, ...ofSpace.map((source) => ({ ...source, name: `word space: ${source.name}` }))];
}
