const POLARITIES = ['negative', 'neutral', 'positive'];

/** The number in "4", "4.0", "4,5", "4 stars", "4/5", "4.0 out of 5 stars" or "★★★★☆". */
export function starsIn(label: string): number | undefined {
  const plain = label.replace(/\s|\ufe0f/g, '');
  if (/^[★⭐]+☆*$/.test(plain)) return plain.replaceAll('☆', '').length;
  const number = /^(-?\d+(?:[.,]\d+)?)(?:(?:\/|outof)5)?(?:stars?|[★⭐])?$/i.exec(plain)?.[1];
  return number === undefined ? undefined : Number(number.replace(',', '.'));
}

/** One or two stars are negative, three neutral, and four or five positive. */
export function polarityOf(label: string): string | undefined {
  const stars = starsIn(label);
  return stars !== undefined && stars >= 1 && stars <= 5 ? POLARITIES[Math.sign(stars - 3) + 1] : undefined;
}
