// Figures from Petrenz and Webber (2012), "Robust cross-lingual genre classification through comparable corpora".

export const LANGUAGES = ['da', 'de', 'en', 'es', 'fr', 'it', 'pt', 'sv'];

/** Table 1 in thousandths, by training and then test language. The last row is the multilingual one. */
export const ACCURACIES = [
  [0, 959, 951, 961, 930, 965, 937, 971],
  [943, 0, 925, 934, 897, 957, 933, 954],
  [948, 942, 0, 961, 934, 962, 942, 972],
  [960, 920, 952, 0, 946, 963, 927, 973],
  [961, 952, 965, 974, 0, 973, 940, 967],
  [959, 963, 955, 962, 948, 0, 949, 953],
  [955, 948, 945, 954, 928, 954, 0, 961],
  [965, 949, 948, 963, 911, 947, 928, 0],
  [979, 968, 973, 979, 967, 980, 971, 986],
];

/** Table 2 in thousandths. */
export const GAINS = [
  [0, 5, 13, 9, 33, 11, 13, -9],
  [15, 0, 16, 31, 35, 9, -2, -1],
  [21, 18, 0, 22, 40, 10, 5, 10],
  [5, 62, 21, 0, 24, 17, 35, 4],
  [15, 16, 11, 17, 0, 0, 18, 10],
  [-3, 17, 11, 25, 19, 0, 10, 17],
  [24, -1, -26, 25, 11, 22, 0, 11],
  [9, 11, 25, 19, 61, 30, 17, 0],
];

/** The top 15 features, by the names that trainer/tasks/genre/measures.ts gives their high values. */
export const TOP_FEATURES = [
  'many one-sentence paragraphs',
  'many sentences that stand alone',
  'long paragraphs',
  'many closing parentheses',
  'many opening parentheses',
  'many numbers',
  'many slashes',
  'one-sentence paragraphs near the ends',
  'many colons',
  'long sentences',
  'keywords that come early',
  'a varied vocabulary',
  'a long text',
  'paragraphs of uneven length',
  'many hyphens and dashes',
];
