// Model-written for this benchmark. No model was trained on them.
const OPENINGS = [
  'The kettle arrived two days early',
  'Our room looked out over the harbour',
  'I waited forty minutes for a table',
  'The second half of the novel drags badly',
  'Support answered within the hour',
  'This update drains the battery by lunchtime',
  'The fabric feels thinner than in the photos',
  'Assembly took one person about twenty minutes',
  'The soundtrack is easily the best part',
  'My parcel was left outside in the rain',
];
const ENDINGS = [
  'and I could not be happier.',
  'but nobody seemed to care.',
  'which was a pleasant surprise.',
  "so I won't be ordering again.",
  'although the price is fair.',
  'and my sister says the same.',
  'just as the listing promised.',
  'which spoiled the whole weekend.',
  'yet I would still recommend it.',
  'for what that is worth.',
];

/** A hundred different sentences. */
export const SENTENCES: string[] = OPENINGS.flatMap((opening) => ENDINGS.map((ending) => `${opening}, ${ending}`));

/** A hundred different reviews of eight sentences. */
export const REVIEWS: string[] = SENTENCES.map((_, first) =>
  Array.from({ length: 8 }, (_, at) => SENTENCES[(first + at * 11) % SENTENCES.length]).join(' '),
);
