import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Replies so far, one file to a request, so that a run that was stopped sends only what is missing. A file is named
 * by a hash of its request, so no change to the input, the options or the models can bring back a stale answer.
 */
export class SavedReplies {
  readonly folder: string;

  /** `service` is whatever else a reply depends on: the URL, and the models' versions. */
  constructor(
    output: string,
    private readonly service: unknown,
  ) {
    this.folder = `${output}.crosstone-resume`;
  }

  get exist(): boolean {
    return existsSync(this.folder);
  }

  async get<Reply>(request: object): Promise<Reply | undefined> {
    try {
      return JSON.parse(await readFile(this.pathOf(request), 'utf8'));
    } catch {
      // Not yet answered, or cut short when the run was killed.
      return undefined;
    }
  }

  async save(request: object, reply: object): Promise<void> {
    await mkdir(this.folder, { recursive: true });
    await writeFile(this.pathOf(request), JSON.stringify(reply), { mode: 0o600 });
  }

  remove(): Promise<void> {
    return rm(this.folder, { recursive: true, force: true });
  }

  private pathOf(request: object): string {
    return join(
      this.folder,
      createHash('sha256')
        .update(JSON.stringify([this.service, request]))
        .digest('hex'),
    );
  }
}
