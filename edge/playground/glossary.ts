/** What the shipped genre models' labels mean, since their names alone do not tell. */
const MEANINGS: Record<string, Record<string, string>> = {
  genre: {
    legal: 'Statutes, rulings and terms of use',
    news: 'News reports',
    speech: 'Speeches and debates',
    other: 'Neither news, a speech nor a legal text',
  },
  register: {
    narrative: 'Tells what happened, as news and blogs do',
    informational: 'Describes or explains, as an encyclopedia does',
    instructions: 'Tells how to do something, as a recipe does',
    opinion: 'Gives a view, as reviews and advice do',
    persuasion: 'Sells or urges, as adverts and editorials do',
    discussion: 'A forum, or questions and answers',
    spoken: 'An interview, or other speech written down',
    lyrical: 'A poem or a song',
    generated: 'Machine translation, spam, notices or lists of links',
  },
};

export const meaningOf = (model: string, label: string): string | undefined =>
  Object.hasOwn(MEANINGS, model) && Object.hasOwn(MEANINGS[model], label) ? MEANINGS[model][label] : undefined;
