import { createHash } from 'node:crypto';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';

/**
 * Replies so far, one file to a request, so that a run that was stopped sends only what is missing. A file is named
 * by a hash of its request, so no change to the input, the options or the models can bring back a stale answer.
 */
export class SavedReplies {
  /** `service` is whatever else a reply depends on: the URL, and the models' versions. */
  constructor(
    private readonly folder: string,
    private readonly service: unknown,
  ) {}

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

  private pathOf(request: object): string {
    return join(
      this.folder,
      createHash('sha256')
        .update(JSON.stringify([this.service, request]))
        .digest('hex'),
    );
  }
}
