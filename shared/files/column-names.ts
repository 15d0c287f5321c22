import type { ColumnOptions } from './row.ts';

/** Names that compare equal whatever their case, accents and separators: "Review_Text" is "review text". */
export const plainName = (name: string): string =>
  name
    .slice(0, 200)
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/[\s_-]+/g, ' ')
    .trim();

const names = (list: string): Set<string> => new Set(list.split(/,\s*/).map(plainName));

export const RATING_NAMES: ReadonlySet<string> = names(
  `stars, star, rating, star rating, score, overall, review rating, review score, sterne, bewertung, estrellas,
   valoración, puntuación, stelle, voto, étoiles, estrelas, betyg, stjerner, 评分, 評価`,
);

export type Role = 'text' | 'label' | 'lang' | 'locale' | 'group' | 'id' | 'translation';

/** For each role, tiers of names. A column in an earlier tier wins; two in one tier are ambiguous. */
export const USUAL_NAMES: Record<Role, ReadonlySet<string>[]> = {
  text: [
    names('text'),
    names(
      `body, content, contents, message, review, reviews, comment, comments, description, feedback, sentence, tweet,
       post, document, html, review text, review body, full text, comment text, message text, ticket text, texto, testo,
       texte, tekst, inhalt, nachricht, kommentar, beschreibung, comentario, mensaje, descripción, reseña, commento,
       messaggio, descrizione, recensione, commentaire, avis, mensagem, 文本, 内容, 评论, 本文, テキスト, コメント, レビュー`,
    ),
    names('subject, title, headline, summary, question, input, inputs, utterance, phrase'),
    // These mean a rating as well as a review.
    names('bewertung, valoración, avaliação, 评价, 評価'),
  ],
  label: [
    names('label'),
    names(
      `labels, sentiment, polarity, class, category, genre, register, target, intent, topic, priority, tag, emotion,
       etiqueta, categoría, sentimiento, etichetta, kategorie, klasse, étiquette, catégorie, 标签, 类别, ラベル`,
    ),
    RATING_NAMES,
  ],
  lang: [names('lang'), names('language, language code, lang code, idioma, lingua, langue, sprache, 语言, 言語')],
  locale: [names('locale')],
  group: [names('group')],
  id: [names('id')],
  translation: [names('translation')],
};

/** Whether a plain name ends in a usual one, as "ticket description" does. */
export function endsUsually(name: string, role: Role): boolean {
  const last = /^(?:[\p{L}\d]+[ .]){1,2}(\p{L}+)$/u.exec(name)?.[1] ?? '';
  return (role === 'text' || role === 'label') && USUAL_NAMES[role].slice(0, 2).some((tier) => tier.has(last));
}

const isGiven = (name: string, given: (string | undefined)[]): boolean =>
  given.some((one) => one && !/^\d+$/.test(one) && plainName(one) === name);

/** The name that the user gave, or a usual one if they gave none. */
export function isTextName(cell: string, { textColumn = [] }: ColumnOptions): boolean {
  const name = plainName(cell);
  const isByName = textColumn.some((given) => !/^\d+$/.test(given));
  return isByName ? isGiven(name, textColumn) : USUAL_NAMES.text.some((tier) => tier.has(name));
}

export function isColumnName(cell: string, { textColumn = [], labelColumn, langColumn }: ColumnOptions): boolean {
  const name = plainName(cell);
  const isUsual = Object.values(USUAL_NAMES).some((tiers) => tiers.some((tier) => tier.has(name)));
  return isUsual || isGiven(name, [...textColumn, labelColumn, langColumn]);
}
