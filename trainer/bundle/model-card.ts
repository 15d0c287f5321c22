import { type Manifest, type Metric, measuredLanguages, type Source } from '../../shared/bundle/manifest.ts';
import { count, escapeMarkdown, markdownTable, percent } from '../format/markdown.ts';

const PURPOSES = {
  text: 'A crosstone model that labels a text by what it is about, in the languages of the word space.',
  space: 'The word space, through which `crosstone train text` carries labels from one language to the others.',
  aspects: 'The model behind `aspects: true`, which finds the things that a text has an opinion about.',
  sentiment: 'A crosstone model that labels a text by what it says.',
  genre: 'A crosstone model that labels a text by how it is built.',
  language: "crosstone's language detector.",
};

const FIGURE_TITLES = new Map([
  ['accuracy', 'Accuracy, %'],
  ['macroF1', 'Macro F1, %'],
  ['microF1', 'Micro F1, %'],
  ['polarity', 'Polarity, %'],
  ['calibrationError', 'Calibration error, %'],
]);

const list = (items: readonly string[]): string => items.map(escapeMarkdown).join(', ');

function facts(manifest: Manifest): string {
  const { task, method, labels, languages, version } = manifest;
  const measured = measuredLanguages(manifest);
  return [
    `- Task: ${task} (${method} method)`,
    ...(task === 'language' || task === 'space' ? [] : [`- Labels: ${list(labels)}`]),
    `- Languages: ${list(languages)}`,
    ...(measured.length > 0 && measured.length < languages.length ? [`- Measured in: ${list(measured)}`] : []),
    `- Version: ${version}`,
  ].join('\n');
}

/** A model's name holds no quote, backtick or shell character (`checkModelName`), but it may hold spaces. */
function usage(name: string): string {
  const answer = /^[a-z_]\w*$/i.test(name) ? `.${name}` : `['${name}']`;
  return `## Use

\`\`\`sh
crosstone classify "Your text" --model 'path/to/${name}'
\`\`\`

\`\`\`js
import { load } from 'crosstone';

const classifier = await load(['path/to/${name}']); // a folder or a URL
const { label, confidence } = classifier.classify('Your text')${answer};
\`\`\``;
}

function scores(metrics: readonly Metric[]): string {
  const names = [...new Set(metrics.flatMap(({ figures }) => Object.keys(figures)))];
  const table = markdownTable(
    ['Set', 'Language', 'Rows', ...names.map((name) => FIGURE_TITLES.get(name) ?? `${escapeMarkdown(name)}, %`)],
    metrics.map(({ set, language, rows, figures }) => [
      escapeMarkdown(set),
      escapeMarkdown(language),
      count(rows),
      ...names.map((name) => percent(figures[name])),
    ]),
  );
  const notes = [
    'The model did not learn from these rows. An abstention counts as wrong.',
    names.includes('polarity') &&
      'Polarity is the share of positive and negative rows on which the right one of those two labels scores higher.',
  ];
  return `## Scores\n\n${notes.filter(Boolean).join('\n')}\n\n${table}`;
}

function credits(sources: readonly Source[]): string {
  const cell = (text: string | undefined): string => (text ? escapeMarkdown(text) : '–');
  const table = markdownTable(
    ['Source', 'Rows', 'Credit', 'Terms'],
    sources.map(({ name, rows, credit, terms }) => [cell(name), rows ? count(rows) : '–', cell(credit), cell(terms)]),
  );
  return `## Sources\n\nThe weights derive from these sources, whose terms are not those of crosstone's code.\n\n${table}`;
}

/** A bundle's `README.md`. */
export function modelCard(name: string, manifest: Manifest): string {
  const metrics = manifest.metrics.filter(({ onTranslations }) => !onTranslations);
  const sections = [
    `# ${escapeMarkdown(name)}`,
    PURPOSES[manifest.task],
    facts(manifest),
    !['language', 'space', 'aspects'].includes(manifest.task) && usage(name),
    metrics.length > 0 && scores(metrics),
    manifest.sources.length > 0 && credits(manifest.sources),
  ];
  return `${sections.filter(Boolean).join('\n\n')}\n`;
}
