import type { Classifier } from '../../library/node.ts';
import { sum } from '../../trainer/arrays.ts';
import type { Table } from '../../trainer/evaluate/table.ts';
import { checkAnswers } from '../measure/built.ts';
import { atLeast, type Comparison, comparisonTable } from '../measure/comparison.ts';
import { LENGTHS } from '../texts/index.ts';
import { type Race, rate } from './race.ts';

export async function languagesAgainstEnglish(race: Race, classifier: Classifier): Promise<Table> {
  const lines: Comparison[] = [];
  for (const length of LENGTHS) {
    const turns = classifier.models.sentiment.languages.map((lang) => {
      const texts = race.texts.sample(length, lang);
      const options = { lang };
      checkAnswers(classifier, texts, options);
      const turn = race.turn(texts, (text) => classifier.classify(text, options));
      return [lang, rate(sum(texts.map((text) => text.length)) / 1e6, turn)] as const;
    });
    const { en, ...others } = await race.run(Object.fromEntries(turns));
    for (const [language, ours] of Object.entries(others)) {
      lines.push({ what: `${length}, ${language}`, ours, other: en, target: atLeast(0.5) });
    }
  }
  const title = 'Sentiment in the other languages, given, in millions of characters a second';
  return comparisonTable(title, ['The language', 'English'], lines);
}
