// Apertium's stream format. Its own converters take one document a run, and we send many, each ended by a zero byte.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { InputError } from '../../shared/base/errors.ts';

/** A full stop that ends a paragraph for the tagger, and is taken out again afterwards. */
const PARAGRAPH_END = '.[]';

function bracket(blank: string, endsParagraph: boolean): string {
  return (endsParagraph ? PARAGRAPH_END : '') + (blank === ' ' || blank === '' ? blank : `[${blank}]`);
}

/** What `apertium-destxt` makes of a text. Characters that would end the stream become spaces. */
export function toStream(plain: string): string {
  const escaped = plain.replace(/[\0\uffff]/g, ' ').replace(/[\\[\]^$/<>@{}]/g, '\\$&');
  const stream = escaped.replace(/[ \t\r\n~]+/g, (blank, at: number) =>
    bracket(blank, at + blank.length === escaped.length || /\n\n|\r\n\r\n/.test(blank)),
  );
  return /[ \t\r\n~]$/.test(escaped) ? stream : stream + PARAGRAPH_END;
}

/** What `apertium-retxt` makes of a stream. */
export const fromStream = (stream: string): string => stream.replace(/\\([\\[\]^$/<>@{}])|\.\[\]|[[\]]/g, '$1');

/** Runs a part of a mode. Its `$1` is the generator's option, here to leave unknown words unmarked. */
export async function runScript(script: string, input: string, cwd?: string): Promise<string> {
  const env = { ...process.env, LC_ALL: 'C.UTF-8' };
  const child = spawn('bash', ['-o', 'pipefail', '-c', script, 'apertium', '-n'], { cwd, env });
  // A program that stops early breaks the pipe; its exit code tells more.
  child.stdin.on('error', () => {}).end(input);
  const [output, messages, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  if (code !== 0) throw new InputError(`Apertium failed (exit code ${code}). ${messages.trim().slice(-300)}`);
  return output;
}

export const joinDocuments = (documents: readonly string[]): string => documents.map((each) => `${each}\0`).join('');

/** Each program adds empty documents when it ends. Ours are never empty. */
export function splitDocuments(stream: string, expected: number): string[] {
  const documents = stream.split('\0').filter(Boolean);
  if (documents.length === expected) return documents;
  throw new InputError(`Apertium returned ${documents.length} texts for ${expected}.`);
}

export async function runOnDocuments(script: string, documents: readonly string[]): Promise<string[]> {
  return splitDocuments(await runScript(script, joinDocuments(documents)), documents.length);
}
