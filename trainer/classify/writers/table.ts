import type { Answer } from '../../../shared/base/result.ts';
import type { Classified, Job } from '../../../shared/files/labelled/job.ts';
import { startingWith, type Writer } from '../../../shared/files/labelled/writer.ts';
import { isBad } from '../../../shared/files/to-row.ts';
import { excerpt, printable } from '../../format/table.ts';

const LANGUAGE = 'lang  ';
/** Room for the longest abstention, and for " 100%". */
const MIN_WIDTH = '(unsupported)'.length;
const PERCENT_WIDTH = 5;
const UNKNOWN_LABEL = 'a long label';
const MAX_EVIDENCE = 8;

/** A terminal gives Chinese, Japanese and Korean characters two columns. */
const padded = (text: string, width: number): string => text + ' '.repeat(Math.max(width - widthOf(text), 0));
const widthOf = (text: string): number =>
  text.replace(/[\p{scx=Hani}\p{scx=Hira}\p{scx=Kana}\p{sc=Hang}]/gu, '  ').length;

function verdict(answer: Answer, width: number): string {
  if (answer.label === null) return padded(`(${answer.reason.replace('-language', '')})`, width);
  const percent = `${Math.round(answer.confidence * 100)}%`;
  return padded(printable(answer.label), width - PERCENT_WIDTH) + percent.padStart(PERCENT_WIDTH);
}

function details({ labels = [], evidence = [], sentences = [], aspects = [] }: Answer, source: string): string[] {
  const signed = (weight: number): string => `${weight < 0 ? '' : '+'}${weight.toFixed(2)}`;
  const clues = evidence.slice(0, MAX_EVIDENCE).map(({ text, weight }) => `${excerpt(text, 30)} ${signed(weight)}`);
  return [
    ...(labels.length > 1 ? [`also ${printable(labels.slice(1).join(', '))}`] : []),
    ...(clues.length > 0 ? [clues.join(' · ')] : []),
    ...aspects.map(
      ({ text, label, score, topic }) =>
        `${label} ${signed(score)}  ${excerpt(text)}${topic === undefined ? '' : ` (${printable(topic)})`}`,
    ),
    ...sentences.map(
      ({ start, end, label, score }) => `${printable(label)} ${signed(score)}  ${excerpt(source.slice(start, end))}`,
    ),
  ];
}

/** For reading. Its widths come from the models and not from the rows, so it streams. */
export function tableWriter({ models }: Job): Writer<string> {
  const widths = models.map(({ name, labels = [UNKNOWN_LABEL] }) =>
    Math.max(MIN_WIDTH, widthOf(name), ...labels.map((label) => widthOf(label) + PERCENT_WIDTH)),
  );

  function line({ row, outcome }: Classified): string {
    if (typeof outcome === 'string' || isBad(row)) return `error ${printable(String(outcome))}\n`;
    const verdicts = models.map(({ name }, at) => `${verdict(outcome[name], widths[at])}  `);
    const below = models.flatMap(({ name }) =>
      details(outcome[name], row.text).map(
        (line) => `${padded('', LANGUAGE.length)}${models.length > 1 ? `${name}: ` : ''}${line}\n`,
      ),
    );
    return `${padded(outcome.language, LANGUAGE.length)}${verdicts.join('')}${excerpt(row.text)}\n${below.join('')}`;
  }

  const head = `${LANGUAGE}${models.map(({ name }, at) => `${padded(name, widths[at])}  `).join('')}text\n`;
  return {
    renamed: [],
    write: (rows) => rows.map(line).join(''),
    assemble: (pieces) => startingWith(head, pieces),
  };
}
