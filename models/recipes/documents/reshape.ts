// Changes to a text's length and layout that leave its genre as it was.

/** The start of a text, up to the last sentence that fits if one ends in the second half. */
export function opening(text: string, length: number): string {
  if (text.length <= length) return text;
  const start = text.slice(0, length).replace(/[\ud800-\udbff]$/, '');
  const end = Math.max(start.lastIndexOf('. '), start.lastIndexOf('.\n'), start.lastIndexOf('。')) + 1;
  return end > length / 2 ? start.slice(0, end) : start;
}

export const withoutBreaks = (text: string): string => text.replace(/\s+/g, ' ');

export const hardWrapped = (text: string): string => text.replace(/(?=[^\n]{73})([^\n]{1,72}) /g, '$1\n');

/** Cuts a text to the length of `model`, and breaks it at sentence ends into paragraphs as long as the model's. */
export function shapedLike(text: string, model: string): string {
  const lengths = model.split(/\n\s*\n/).map((paragraph) => paragraph.length);
  const paragraphs = [''];
  for (const sentence of opening(withoutBreaks(text), model.length).split(/(?<=[.!?]) |(?<=。)/)) {
    const last = paragraphs.length - 1;
    if (paragraphs[last] && paragraphs[last].length + sentence.length / 2 > lengths[last]) paragraphs.push(sentence);
    else paragraphs[last] = `${paragraphs[last]} ${sentence}`.trim();
  }
  return paragraphs.join('\n\n');
}
