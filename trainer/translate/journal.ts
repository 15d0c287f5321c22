import { createHash } from 'node:crypto';
import { appendFileSync, existsSync } from 'node:fs';
import { open, rm } from 'node:fs/promises';

/** Translations so far, written down as each batch arrives, so that a run that was stopped does not pay for them again. */
export class Journal {
  private readonly translations = new Map<string, string>();

  private constructor(
    readonly path: string,
    private readonly engine: string,
  ) {}

  /** `engine` keeps one engine's translations from being taken for another's. */
  static async open(path: string, engine: string): Promise<Journal> {
    const journal = new Journal(path, engine);
    if (!existsSync(path)) return journal;
    for await (const line of (await open(path)).readLines()) {
      try {
        journal.remember(JSON.parse(line));
      } catch {
        // A line that was cut short when the run was killed.
      }
    }
    return journal;
  }

  get isEmpty(): boolean {
    return this.translations.size === 0;
  }

  get(text: string, from: string, to: string): string | undefined {
    return this.translations.get(this.keyOf(text, from, to));
  }

  add(texts: readonly string[], from: string, to: string, translations: readonly string[]): void {
    const entries = texts.map((text, index): [string, string] => [this.keyOf(text, from, to), translations[index]]);
    // The line break comes first, to end a line that was cut short.
    appendFileSync(this.path, `\n${JSON.stringify(entries)}`, { mode: 0o600 });
    this.remember(entries);
  }

  remove(): Promise<void> {
    return rm(this.path, { force: true });
  }

  private remember(entries: readonly [string, string][]): void {
    for (const [key, translation] of entries) this.translations.set(key, translation);
  }

  private keyOf(text: string, from: string, to: string): string {
    return createHash('sha256')
      .update(JSON.stringify([this.engine, from, to, text]))
      .digest('base64')
      .slice(0, 22);
  }
}
