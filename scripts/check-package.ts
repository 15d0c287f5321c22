// Packs the package, installs it outside the checkout, and uses it there as a new user would.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { DETECTOR, SHIPPED_MODELS } from '../shared/loader.ts';

const project = mkdtempSync(join(tmpdir(), 'crosstone-consumer-'));
// What `npm run` adds to PATH would lend the project the checkout's tools.
const PATH = process.env.PATH?.replace(/[^:;]*node_modules[\\/]\.bin[:;]/g, '');

function run(command: string, args: string[], cwd = project): string {
  console.error(`$ ${command} ${args.join(' ')}`);
  return execFileSync(command, args, { cwd, env: { ...process.env, PATH }, encoding: 'utf8', maxBuffer: 2 ** 26 });
}

const crosstone = (...args: string[]): string => run('npx', ['--offline', '--no', '--', 'crosstone', ...args]);
const tool = (name: string): string => resolve('node_modules/.bin', name);

function install(): void {
  assert.doesNotMatch(readFileSync('package-lock.json', 'utf8'), /"resolved": "https?:/, 'The lock names a registry.');
  run('npm', ['pack', '--silent', '--pack-destination', project], '.');
  const [tarball] = readdirSync(project);
  run(tool('publint'), ['run', tarball, '--strict']);
  writeFileSync(join(project, 'package.json'), '{ "private": true, "type": "module" }');
  run('npm', ['install', '--prefer-offline', '--no-audit', '--no-fund', `./${tarball}`]);

  const installed = (folder: string): string[] => readdirSync(join(project, 'node_modules/crosstone', folder)).sort();
  assert.deepEqual(installed('.'), ['LICENSE', 'NOTICE', 'README.md', 'dist', 'models', 'package.json']);
  assert.deepEqual(installed('models'), [...SHIPPED_MODELS, DETECTOR].sort());
}

function writeTickets(): void {
  const openings = ['Hello, I need help with', 'There is a problem with', 'Please look at', 'I am writing about'];
  const topics = {
    billing: ['my invoice', 'the refund', 'a double payment', 'the price on my invoice', 'a refund of my payment'],
    delivery: ['my parcel', 'the courier', 'a late shipment', 'the tracking of my parcel', 'a shipment by courier'],
  };
  const rows = Object.entries(topics).flatMap(([label, subjects]) =>
    subjects.flatMap((subject) => openings.map((opening) => `"${opening} ${subject}.",${label}\n`)),
  );
  writeFileSync(join(project, 'tickets.csv'), `text,label\n${rows.join('')}`);
}

function checkCommands(): void {
  // With no command named, every command and the libraries that it imports are loaded.
  assert.match(crosstone('--help'), /evaluate/);
  assert.equal(JSON.parse(crosstone('classify', 'Sehr gut!', '--format', 'jsonl')).sentiment.label, 'positive');
  // A large file is shared with a worker thread, which is a built file of its own.
  writeFileSync(join(project, 'large.jsonl'), '{"text": "Good."}\n'.repeat(200_000));
  crosstone('classify', '--input', 'large.jsonl', '--output', 'labelled.jsonl', '--jobs', '2');
  assert.equal(readFileSync(join(project, 'labelled.jsonl'), 'utf8').match(/"label":"positive"/g)?.length, 200_000);

  writeTickets();
  crosstone('train', 'sentiment', 'tickets.csv', '--out', 'models/tickets');
  const report = crosstone('evaluate', 'tickets.csv', '--model', 'models/tickets', '--json', '--report', 'report.html');
  assert.ok(JSON.parse(report).accuracy > 0.9);

  crosstone('init', 'worker');
  assert.match(readFileSync(join(project, 'worker/package.json'), 'utf8'), /"crosstone": "file:.*\.tgz"/);
  // Its build step finds crosstone in the folder above, which spares installing wrangler again.
  run(tool('wrangler'), ['deploy', '--dry-run'], join(project, 'worker'));
}

function checkLibrary(): void {
  cpSync('test/fixtures/consumer', project, { recursive: true });
  run(tool('tsc'), []);
  assert.deepEqual(JSON.parse(run(process.execPath, ['index.js'])), {
    language: 'de',
    library: 'positive',
    service: 'negative',
    trained: 'billing',
    models: ['sentiment', 'tickets'],
    refuses: true,
    embeds: true,
  });
}

try {
  install();
  checkCommands();
  checkLibrary();
  console.error('The package works outside the checkout.');
} finally {
  rmSync(project, { recursive: true, force: true });
}
