import { availableParallelism, cpus, totalmem } from 'node:os';
import { markdownTable } from '../trainer/format/markdown.ts';
import { tableText } from '../trainer/format/table.ts';
import type { Section } from './measure/part.ts';

export const MACHINE: string =
  `${cpus()[0].model.trim()}, ${availableParallelism()} cores, ${Math.round(totalmem() / 2 ** 30)} GiB, ` +
  `${process.platform} ${process.arch}, Node ${process.versions.node}`;

export const sectionText = (section: Section): string => (typeof section === 'string' ? section : tableText(section));

function sectionMarkdown(section: Section): string[] {
  if (typeof section === 'string') return [section];
  const { title, header, rows, note } = section;
  return [`### ${title}`, markdownTable(header, rows), ...(note ? [note] : [])];
}

export const partMarkdown = (title: string, command: string, sections: readonly Section[]): string =>
  [`## ${title}`, `\`${command}\`, on ${MACHINE}.`, ...sections.flatMap(sectionMarkdown)].join('\n\n');
