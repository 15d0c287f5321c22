import { DESCRIBED, languageOf } from '../../../trainer/languages.ts';
import { type Random, shuffle } from '../../../trainer/maths/random.ts';
import type { Document } from '../common/documents.ts';

const NOTICES_OF_A_KIND = 12;
const LISTS = 25;

/** Cookie notices and error pages, each a random choice of a language's model-written sentences. */
export function notices(random: Random): Document[] {
  return DESCRIBED.flatMap((lang) =>
    Object.values(languageOf(lang).notices).flatMap((sentences, kind) =>
      Array.from({ length: sentences.length && NOTICES_OF_A_KIND }, (_, index) => {
        const chosen = shuffle([...sentences], random).slice(0, 3 + Math.floor(random() * 4));
        return {
          id: `notice:${lang}:${kind}:${index}`,
          source: 'model-written',
          lang,
          label: 'generated',
          text: chosen.join(' '),
        };
      }),
    ),
  );
}

/** Lists of links in one language, made of the first words of its pages, which are mostly their titles. */
export function linkLists(pages: readonly Document[], random: Random): Document[] {
  const { lang } = pages[0];
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  return Array.from({ length: LISTS }, (_, index) => {
    const longest = pick([1, 2, 3, 6]);
    const links = Array.from({ length: 15 + Math.floor(random() * 50) }, () => {
      const words =
        pick(pages)
          .text.slice(0, 100)
          .match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]{2,3}|[\p{L}\p{M}]{3,}/gu) ?? [];
      const link = words.slice(0, 1 + Math.floor(random() * longest)).join(' ');
      return index % 8 === 0 ? `${link} https://example.com/page` : link;
    });
    return {
      id: `links:${lang}:${index}`,
      source: 'generated-lists',
      lang,
      label: 'generated',
      text: links.join(pick([' ', ' ', ' | ', ' - ', ' » '])),
    };
  });
}
