import type { Classifier, ClassifyOptions } from '../../library/node.ts';
import { readTags, type TagHandler } from '../../shared/html/tags.ts';
import type { Table } from '../../trainer/format/table.ts';
import { figure } from '../measure/comparison.ts';
import { median, ratios, type Turn } from '../measure/timing.ts';
import { asPage } from '../texts/page.ts';
import type { Race } from './race.ts';

const CASES = [
  ['short', 'en'],
  ['medium', 'en'],
  ['long', 'en'],
  ['medium', 'zh'],
  ['medium', 'ja'],
] as const;
const OPTIONS = ['explain', 'sentences', 'html', 'embed'] as const;
const NO_HANDLER: TagHandler = { open() {}, close() {}, text() {}, isInSvg: () => false };

export async function optionsAgainstPlain(race: Race, classifier: Classifier): Promise<Table> {
  const rows: string[][] = [];
  for (const [length, lang] of CASES) {
    const texts = race.texts.sample(length, lang);
    const pages = texts.map(asPage);
    const given = { lang };
    const turn = (input: string[], options: ClassifyOptions): Turn =>
      race.turn(input, (text) => classifier.classify(text, options));
    const { plain, parser, ...costs } = await race.run({
      plain: turn(texts, given),
      explain: turn(texts, { lang, explain: true }),
      sentences: turn(texts, { lang, sentences: true }),
      html: turn(pages, { lang, html: true }),
      parser: race.turn(pages, (page) => readTags(page, NO_HANDLER)),
      embed: race.turn(texts, (text) => classifier.embed(text, given)),
    });
    costs.html = costs.html.map((cost, round) => cost - parser[round]);
    const multiples = OPTIONS.map((option) => `${figure(median(ratios(costs[option], plain)))}×`);
    rows.push([`${length}, ${lang}`, figure((median(plain) * 1e6) / texts.length), ...multiples]);
  }
  return {
    title: "The cost of sentiment's options, in plain calls",
    header: ['', 'Plain call, µs', ...OPTIONS.map((option) => `\`${option}\``)],
    rows,
    note: "`html` reads the same texts in markup, and is shown less its parser's own time.",
  };
}
