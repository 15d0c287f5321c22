import type { Corpus } from '../reviews/corpora.ts';

const NONE = 'None stated';
const UNCHECKED = 'None stated in the copy; original not checked';

/** Reviews and comments that may ship, and that `sentiment` does not learn from. */
export const FURTHER_CORPORA: Corpus[] = [
  { name: 'aivivn', languages: ['vi'], credit: 'AIviVN sentiment contest; petrpan26/Aivivn_1', terms: UNCHECKED },
  { name: 'arabic-reviews', languages: ['ar'], credit: 'ElSahar and El-Beltagy 2015', terms: NONE },
  { name: 'bol-books', languages: ['nl'], credit: 'De Smedt and Daelemans 2012', terms: 'BSD 3-Clause (repository)' },
  {
    name: 'cinexio',
    languages: ['bg'],
    credit: 'Kapukaranov and Nakov 2015; Hardalov et al. 2023',
    terms: 'MIT (repository); original not checked',
  },
  { name: 'donesi', languages: ['sr'], credit: 'stevanmatovic/serbian-sentiment-analysis', terms: NONE },
  { name: 'filmweb', languages: ['pl'], credit: 'Michal299/mm-review-based-rate-ai', terms: 'Apache 2.0 (repository)' },
  {
    name: 'finnsentiment',
    languages: ['fi'],
    credit: 'Likely Lindén, Jauhiainen and Hardwick 2020; copy by Martínez-García, Badia and Barnes 2021',
    terms: UNCHECKED,
  },
  {
    name: 'greek-mixed',
    languages: ['el'],
    credit:
      'Likely Kalamatianos et al. 2015 and Tsakalidis et al. 2018; copy by Martínez-García, Badia and Barnes 2021',
    terms: UNCHECKED,
  },
  { name: 'hebrew-facebook', languages: ['he'], credit: 'Amram, Ben-David and Tsarfaty 2018', terms: NONE },
  { name: 'iitp-products', languages: ['hi'], credit: 'Akhtar, Ekbal and Bhattacharyya 2016', terms: UNCHECKED },
  { name: 'kks', languages: ['sl'], credit: 'Kadunc and Robnik-Šikonja 2016', terms: UNCHECKED },
  { name: 'latvian-food-tweets', languages: ['lv'], credit: 'Sproģis and Rikters 2020', terms: 'MIT (repository)' },
  {
    name: 'malaya',
    languages: ['ms'],
    credit: 'Husein Zolkepli and the Malaya project',
    terms: 'Apache 2.0 (the copy); original not checked',
  },
  { name: 'multibooked', languages: ['ca'], credit: 'Barnes, Badia and Lambert 2018', terms: 'CC BY 3.0' },
  {
    name: 'norec-sentence',
    languages: ['no'],
    credit: 'Øvrelid et al. 2020; Kutuzov et al. 2021',
    terms: 'CC BY-NC 4.0; its authors allow commercial use of trained models',
  },
  { name: 'nsmc', languages: ['ko'], credit: 'Lucy Park; e9t/nsmc', terms: 'CC0' },
  { name: 'opener-it', languages: ['it'], credit: 'OpeNER project (Agerri et al. 2013)', terms: NONE },
  { name: 'opinhubank', languages: ['hu'], credit: 'Miháltz 2013', terms: NONE },
  {
    name: 'pauza',
    languages: ['hr'],
    credit: 'Likely Glavaš, Korenčić and Šnajder 2013; copy by Martínez-García, Badia and Barnes 2021',
    terms: UNCHECKED,
  },
  { name: 'romanian-reviews', languages: ['ro'], credit: 'katakonst/sentiment-analysis-tensorflow', terms: NONE },
  {
    name: 'rozetka',
    languages: ['ru', 'uk'],
    credit: 'Alisa Mansurova and Dmytro Mindra; vseloved/prj-nlp-2020',
    terms: NONE,
  },
  {
    name: 'sentipers',
    languages: ['fa'],
    credit: 'Hosseini et al. 2018; PourMostafa Roshan Sharami et al. 2020',
    terms: UNCHECKED,
  },
  {
    name: 'slovak-service',
    languages: ['sk'],
    credit: 'Likely Pecar, Šimko and Bieliková 2019; copy by Martínez-García, Badia and Barnes 2021',
    terms: UNCHECKED,
  },
  {
    name: 'smsa',
    languages: ['id'],
    credit: 'Purwarianti and Crisdayanti 2019; Wilie et al. 2020',
    terms: 'Apache 2.0 (repository)',
  },
  { name: 'steam', languages: ['it', 'ko', 'pl', 'ru', 'tr'], credit: 'woctezuma/steam-reviews-data', terms: NONE },
  {
    name: 'turkish-movies',
    languages: ['tr'],
    credit: 'Likely Demirtas and Pechenizkiy 2013',
    terms: 'MIT (the copy); original not checked',
  },
  { name: 'urdu-tweets', languages: ['ur'], credit: 'Khan and Nizami 2020', terms: NONE },
  { name: 'wisesight', languages: ['th'], credit: 'Suriyawongkul et al. 2019, Wisesight', terms: 'CC0' },
];
