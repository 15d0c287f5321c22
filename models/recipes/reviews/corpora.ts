/** A labelled public corpus that may ship, and how the recipe uses it. */
export interface Corpus {
  name: string;
  languages: string[];
  credit: string;
  terms: string;
  /** How much a row counts, against 1. */
  weight?: number;
  /** How much a translation that comes with the corpus counts, against its row. */
  translationWeight?: number;
  /** How many rows Apertium translates, and from each language into which. */
  machine?: { rows?: number; into: Record<string, string[]> };
}

const NONE = 'None stated';
const ROMANCE = { en: ['es', 'it', 'pt'] };
const ROMANCE_WITH_FRENCH = { en: ['es', 'it', 'pt', 'fr'] };

export const CORPORA: Corpus[] = [
  {
    name: 'angry-tweets',
    languages: ['da'],
    credit: 'Pauli et al. 2021',
    terms: 'CC BY 4.0',
    machine: { into: { da: ['sv'] } },
  },
  {
    name: 'avis-assurance-fr',
    languages: ['fr'],
    credit: 'dikotyannick/NLP_Projet2',
    terms: NONE,
    machine: { rows: 3000, into: { fr: ['es', 'it'] } },
  },
  {
    name: 'blitzer-amazon',
    languages: ['en'],
    credit: 'Blitzer et al. 2007',
    terms: NONE,
    machine: { rows: 2500, into: ROMANCE },
  },
  { name: 'chabsa', languages: ['ja'], credit: 'chakki-works/chABSA-dataset', terms: 'CC BY 4.0' },
  { name: 'corona-app-de', languages: ['de'], credit: 'dan91/CoronaAppReviews', terms: NONE },
  {
    name: 'danish-trustpilot',
    languages: ['da'],
    credit: 'TheAgns/ExamProjectDataScience, FrederikLamp/review_response_thesis',
    terms: NONE,
    machine: { into: { da: ['sv'] } },
  },
  {
    name: 'dynasent',
    languages: ['en'],
    credit: 'Potts et al. 2020',
    terms: 'CC BY 4.0',
    machine: { into: ROMANCE_WITH_FRENCH },
  },
  {
    name: 'goemotions',
    languages: ['en'],
    credit: 'Demszky et al. 2020',
    terms: 'CC BY 4.0',
    machine: { into: ROMANCE_WITH_FRENCH },
  },
  {
    name: 'm-absa',
    languages: ['en'],
    credit: 'Wu et al. 2025',
    terms: NONE,
    translationWeight: 1,
    machine: { into: { es: ['it'] } },
  },
  {
    name: 'muchocine',
    languages: ['es'],
    credit: 'Cruz et al. 2008',
    terms: 'CC BY 2.1 ES',
    machine: { rows: 300, into: { es: ['it'] } },
  },
  { name: 'nlpcc2013-clsc', languages: ['en'], credit: 'NLP&CC 2013', terms: NONE },
  { name: 'nusax-senti', languages: ['en'], credit: 'IndoNLP/nusax', terms: 'CC BY-SA', machine: { into: ROMANCE } },
  { name: 'online-shopping-10-cats', languages: ['zh'], credit: 'SophonPlus/ChineseNlpCorpus', terms: NONE },
  {
    name: 'opener-es',
    languages: ['es'],
    credit: 'OpeNER project; Barnes et al. 2018',
    terms: 'CC BY (repository)',
    machine: { into: { es: ['it', 'pt'] } },
  },
  {
    name: 'scandisent-mt',
    languages: ['en'],
    credit: 'timpal0l/ScandiSent',
    terms: NONE,
    machine: { rows: 3000, into: ROMANCE },
  },
  {
    name: 'sst2-plue',
    languages: ['en'],
    credit: 'Socher et al. 2013; Gomes 2020',
    terms: 'LGPL 3.0 (PLUE); SST-2 not checked',
    weight: 0.3,
  },
  {
    name: 'swedish-reviews',
    languages: ['sv'],
    credit: 'stoffesvensson/DeepLearning-ThesisWork-Convolutional',
    terms: NONE,
    machine: { rows: 6000, into: { sv: ['da'] } },
  },
  {
    name: 'vader-ground-truth',
    languages: ['en'],
    credit: 'Hutto and Gilbert 2014',
    terms: 'MIT (repository)',
    machine: { rows: 12_000, into: ROMANCE },
  },
  { name: 'waimai-10k', languages: ['zh'], credit: 'SophonPlus/ChineseNlpCorpus', terms: NONE },
  {
    name: 'webis-cls-10',
    languages: ['de', 'fr', 'ja'],
    credit: 'Prettenhofer and Stein 2010',
    terms: NONE,
    machine: { rows: 1500, into: { fr: ['es', 'it'] } },
  },
  {
    name: 'xlm-t-tweets',
    // The Spanish and Italian tweets are for non-commercial use, so they only test the model.
    languages: ['de', 'en', 'fr', 'pt'],
    credit: 'Barbieri et al. 2021 (SB10k, SemEval-2017, DEFT 2017, SentiBR)',
    terms: "Twitter's rules and each original's; SB10k is CC BY 4.0, the others not checked",
    machine: { into: { en: ['es', 'it', 'pt', 'fr'], fr: ['es', 'it'], pt: ['es', 'it'] } },
  },
];
