import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { saveSection } from './results.ts';

test('a section replaces only the one with its heading, and a new one comes last', () => {
  const folder = mkdtempSync(join(tmpdir(), 'crosstone-'));
  const page = join(folder, 'page.md');
  writeFileSync(page, '# Page\n\nIntro.\n\n## One\n\nold\n\n### Part\n\nold\n\n## One more\n\nkept\n');
  saveSection(page, '## One\n\nnew');
  saveSection(page, '## Two\n\nadded');
  expect(readFileSync(page, 'utf8')).toBe(
    '# Page\n\nIntro.\n\n## One\n\nnew\n\n## One more\n\nkept\n\n## Two\n\nadded\n',
  );
  rmSync(folder, { recursive: true });
});
