import type { Example } from '../shared/files/row.ts';
import { seededRandom } from '../trainer/maths/random.ts';

/** Words as [English, German, Chinese]. */
type Word = [string, string, string];
const parse = (list: string): Word[] => list.split(', ').map((word) => word.split(' ') as Word);

const GOOD = parse('great toll 精彩, lovely reizend 可爱, superb herrlich 优秀, perfect perfekt 完美');
export const BAD = parse('awful schrecklich 糟糕, boring langweilig 无聊, ugly hässlich 丑陋, stupid dumm 愚蠢');
const PLAIN = parse('blue blau 蓝色, square eckig 方形, wooden hölzern 木制, yearly jährlich 年度');
const THINGS = parse(
  'book buch 书籍, film kino 电影, song lied 歌曲, phone handy 手机, room zimmer 房间, meal essen 饭菜',
);

/** English reviews with German and Chinese translations. A negative one may say "not great". */
export function madeUpReviews(count: number, [good, bad, plain] = ['positive', 'negative', 'neutral']): Example[] {
  const random = seededRandom(7);
  const pick = (words: Word[]): Word => words[Math.floor(random() * words.length)];
  return Array.from({ length: count }, (_, row) => {
    const clauses = [0, 1].map(() => {
      const isNegated = row % 3 === 1 && random() < 0.4;
      const [thing, quality] = [pick(THINGS), pick(isNegated ? GOOD : [GOOD, BAD, PLAIN][row % 3])];
      const not = isNegated ? ['not ', 'nicht ', '不'] : ['', '', ''];
      return [
        `The ${thing[0]} is ${not[0]}${quality[0]}.`,
        `Das ${thing[1]} ist ${not[1]}${quality[1]}.`,
        `${thing[2]}很${not[2]}${quality[2]}。`,
      ];
    });
    const [text, de, zh] = [0, 1, 2].map((language) => clauses.map((clause) => clause[language]).join(' '));
    return { text, lang: 'en', label: [good, bad, plain][row % 3], translation: { de, zh } };
  });
}
