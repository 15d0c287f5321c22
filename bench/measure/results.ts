import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PACKAGE_ROOT } from '../../library/package-root.ts';

export const RESULTS: string = join(PACKAGE_ROOT, 'docs', 'results');

const headingOf = (section: string): string => section.split('\n', 1)[0];

/** Puts a `##` section in the place of the one with its heading, so that a page's parts can be run one at a time. */
export function saveSection(page: string, section: string): void {
  const sections = existsSync(page) ? readFileSync(page, 'utf8').split(/^(?=## )/m) : [];
  const place = sections.findIndex((each) => headingOf(each) === headingOf(section));
  sections[place < 0 ? sections.length : place] = section;
  writeFileSync(page, `${sections.map((each) => each.trim()).join('\n\n')}\n`);
}
