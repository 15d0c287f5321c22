import { locate } from '../../../library/locate.ts';
import { Bundle } from '../../../shared/bundle/bundle.ts';
import { subsetOf } from '../../../trainer/bundle/subset.ts';
import { markdownTable, percent } from '../../../trainer/format/markdown.ts';
import { accuracyOn, learn, type Review, reviews, untranslated } from './trial.ts';

const FEW = 200;
const shipped = (): Promise<Bundle> => Bundle.open(locate('sentiment'));

export async function sameLabels(data: string): Promise<string> {
  const from = await shipped();
  const [alone, german] = [await subsetOf(from), await reviews(data, 'xlm-t-tweets/de.test')];
  const lines: string[][] = [];
  for (const [name, language] of [
    ['InterTASS (Spanish tweets)', 'es'],
    ['SENTIPOLC (Italian tweets)', 'it'],
  ]) {
    const [train, test] = await Promise.all(
      ['train', 'test'].map((split) => reviews(data, `xlm-t-tweets/${language}.${split}`)),
    );
    const examples = train.slice(0, FEW);
    const both = await learn({ examples, from });
    const figures = [
      await accuracyOn(await learn({ examples }), test),
      await accuracyOn(alone, test),
      await accuracyOn(both, test),
      await accuracyOn(both, german),
    ];
    lines.push([name, ...figures.map((figure) => percent(figure))]);
  }
  const header = ['Corpus', `${FEW} rows alone`, '`sentiment` alone', 'Both', 'Both, on German tweets'];
  return `Three-class accuracy in percent, on two corpora that \`sentiment\` has not seen. On German tweets it scores ${percent(await accuracyOn(alone, german))} alone.\n\n${markdownTable(header, lines)}`;
}

const byDomain = (rows: readonly Review[]): Review[] =>
  untranslated(rows).map((row) => ({ ...row, label: String(row.fields.domain).replace(/s$/, '') }));

export async function newLabels(data: string): Promise<string> {
  const from = await shipped();
  const languages = ['en', 'de', 'fr', 'ja'];
  const tasks = [
    {
      name: 'Book, DVD or music',
      train: 'nlpcc2013-clsc/en.train',
      test: (lang: string) => (lang === 'en' ? undefined : `webis-cls-10/${lang}.test`),
    },
    { name: "m-absa's seven domains", train: 'm-absa/en.train', test: (lang: string) => `m-absa/${lang}.test` },
  ];
  const lines: string[][] = [];
  for (const { name, train, test } of tasks) {
    const examples = byDomain(await reviews(data, train));
    const tests = await Promise.all(
      languages.map(test).map(async (file) => file && byDomain(await reviews(data, file))),
    );
    for (const size of [FEW, 10 * FEW]) {
      const draft = await learn({ examples: examples.slice(0, size), from });
      const figures = await Promise.all(tests.map((rows) => (rows ? accuracyOn(draft, rows) : undefined)));
      lines.push([name, String(size), ...figures.map((figure) => percent(figure))]);
    }
  }
  return `Accuracy in percent, from English rows labelled by topic, with no translations. Chance is 33 and 14. \`sentiment\` has read these corpora's train files, though never their topics, so a subject far from reviews will carry less well.\n\n${markdownTable(['Labels', 'English rows', ...languages], lines)}`;
}
