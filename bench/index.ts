import { mkdir, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { Argument, Command } from 'commander';
import { buildCode } from '../scripts/build/code.ts';
import type { Part, Section, Settings } from './measure/part.ts';
import { RESULTS, saveSection } from './measure/results.ts';
import { MACHINE, partMarkdown, sectionText } from './page.ts';

interface Entry {
  title: string;
  open(): Promise<Part>;
  /** It takes minutes, and runs only when named. */
  isSlow?: boolean;
  /** Its page of results, if that is not speed.md. */
  page?: string;
  /** A variable of the environment that makes it measure something else, for a section of its own. */
  variant?: { variable: string; title: string };
}

const PARTS: Record<string, Entry> = {
  library: { title: 'The library', open: async () => (await import('./library.ts')).run },
  scaling: { title: 'From 1 KB to 10 MB', open: async () => (await import('./scaling.ts')).run },
  start: { title: 'Starting', open: async () => (await import('./start.ts')).run },
  training: { title: 'Training', open: async () => (await import('./training.ts')).run },
  browser: { title: 'In a browser', open: async () => (await import('./browser.ts')).run },
  http: { title: 'HTTP', open: async () => (await import('./http.ts')).run },
  cold: { title: 'A cold Worker', open: async () => (await import('./cold.ts')).run },
  cli: {
    title: 'The command line',
    open: async () => (await import('./cli.ts')).run,
    isSlow: true,
    variant: { variable: 'MEMORY', title: "The command line's memory" },
  },
  chart: { title: 'Accuracy against speed', open: async () => (await import('./chart.ts')).run, isSlow: true },
  soak: { title: 'A million requests', open: async () => (await import('./soak.ts')).run, isSlow: true },
  report: { title: 'The report', open: async () => (await import('./report.ts')).run, isSlow: true },
  text: { title: 'Your own labels', open: async () => (await import('./text.ts')).run, isSlow: true },
  'paper-training': {
    title: "Training the paper's model",
    open: async () => (await import('./paper-training.ts')).run,
    isSlow: true,
  },
  'training-scale': {
    title: 'Training on large corpora',
    open: async () => (await import('./training-scale.ts')).run,
    isSlow: true,
  },
  pages: { title: 'The main text', open: async () => (await import('./pages.ts')).run, isSlow: true, page: 'pages.md' },
  crawl: {
    title: 'Filtering a crawl',
    open: async () => (await import('./crawl.ts')).run,
    isSlow: true,
    page: 'pages.md',
  },
};
const NAMES = Object.keys(PARTS);
const USUAL = NAMES.filter((name) => !PARTS[name].isSlow);

async function runPart(name: string, settings: Settings): Promise<void> {
  const { title, open, variant, page = 'speed.md' } = PARTS[name];
  console.log(`\n# ${name}`);
  const sections: Section[] = [];
  for await (const section of (await open())(settings)) {
    console.log(`\n${sectionText(section)}`);
    sections.push(section);
  }
  const value = variant && process.env[variant.variable];
  const prefix = value ? `${variant.variable}=${value} ` : '';
  const command = `${prefix}npm run bench -- ${name}${settings.data ? ' --data DIR' : ''}${settings.quick ? ' --quick' : ''}`;
  const file = join(settings.results, page);
  saveSection(file, partMarkdown(value ? variant.title : title, command, sections));
  console.error(`\nWrote ${file}.`);
}

async function runParts(names: string[], { data, quick = false }: { data?: string; quick?: boolean }): Promise<void> {
  const results = quick ? join('.cache', 'bench') : RESULTS;
  await mkdir(results, { recursive: true });
  await buildCode();
  console.log(quick ? `${MACHINE}\nA quick run warms nothing up, so its figures mean nothing.` : MACHINE);
  for (const name of names.length > 0 ? names : USUAL) {
    const scratch = await mkdtemp(join(tmpdir(), 'crosstone-bench-'));
    try {
      await runPart(name, { data: data && resolve(data), quick, results, scratch });
    } catch (error) {
      console.error(`${name} failed, and its section was not written. ${error}`);
      process.exitCode = 1;
    } finally {
      await rm(scratch, { recursive: true });
    }
  }
}

await new Command('npm run bench --')
  .description('Build the package, time it beside its peers, and write docs/results/speed.md. Use a quiet machine.')
  .addArgument(new Argument('[part...]', `by default ${USUAL.join(', ')}; the others are slow`).choices(NAMES))
  .option('--data <dir>', 'take real texts from this folder of public corpora (see docs/models.md)')
  .option('--quick', 'only see that it runs: tiny sizes, one round, and a page in .cache/bench')
  .addHelpText('after', '\nExample:\n  npm run bench -- library start --data corpora')
  .action(runParts)
  .parseAsync();
