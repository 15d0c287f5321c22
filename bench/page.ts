import { availableParallelism, cpus, totalmem } from 'node:os';
import { markdownTable } from '../trainer/evaluate/markdown.ts';
import { tableText } from '../trainer/evaluate/table.ts';
import type { Section } from './measure/part.ts';

export const MACHINE: string =
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
  `${process.platform} ${process.arch}, Node ${process.versions.node}`;

export const sectionText = (section: Section): string => (typeof section === 'string' ? section : tableText(section));

function sectionMarkdown(section: Section): string[] {
  if (typeof section === 'string') return [section];
  const { title, header, rows, note } = section;
  return [`## ${title}`, markdownTable(header, rows), ...(note ? [note] : [])];
}

export function pageMarkdown(title: string, command: string, sections: readonly Section[]): string {
  const preface =
    `Written by \`${command}\` on ${MACHINE}. Contenders take turns. A figure is the median of its rounds, with the ` +
    'least and the greatest in brackets, and ratios are taken within each round.';
  return `${[`# Speed: ${title}`, preface, ...sections.flatMap(sectionMarkdown)].join('\n\n')}\n`;
}
