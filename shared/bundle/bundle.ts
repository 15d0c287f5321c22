import { crc32 } from '@foxglove/crc';
import { BundleError } from '../base/errors.ts';
import { damaged, MANIFEST_FILE, type Manifest, parseManifest } from './manifest.ts';
import { decodePack, type Pack } from './pack.ts';

/** Where a bundle's files come from: a folder, a URL, a Worker's assets, memory. */
export interface BundleSource {
  /** The folder's own name. */
  name: string;
  /** For messages. */
  location: string;
  /** @internal A staged bundle was checked then, and its files are no longer those that this lists. */
  staged?: Manifest;
  /** Resolves to undefined if there is no such file. */
  read(file: string): Promise<Uint8Array | undefined>;
}

const RESERVED_NAMES = new Set([
  ...['language', 'lang', 'text', 'label', 'id', 'group', 'translation', 'error', 'evidence', 'sentences'],
  ...Object.getOwnPropertyNames(Object.prototype),
]);

/** A model's answer stands under its name, beside the result's and the row's own fields. */
export function checkModelName(name: string): void {
  if (RESERVED_NAMES.has(name) || !/^[\p{L}\p{N}_][\p{L}\p{M}\p{N}_. -]*$/u.test(name)) {
    throw new BundleError(`"${name}" cannot be a model's name. Rename its folder, or train it with --name.`);
  }
}

/** A bundle whose manifest is valid, and whose files are checked against it as they are read. */
export class Bundle {
  readonly name: string;

  private constructor(
    private readonly source: BundleSource,
    readonly manifest: Manifest,
  ) {
    this.name = manifest.name ?? source.name;
  }

  static async open(source: BundleSource): Promise<Bundle> {
    if (source.staged) return new Bundle(source, source.staged);
    const bytes = await source.read(MANIFEST_FILE);
    if (!bytes) throw new BundleError(`There is no model bundle at ${source.location}: ${MANIFEST_FILE} is missing.`);
    return new Bundle(source, parseManifest(bytes, source.location));
  }

  has(file: string): boolean {
    return Object.hasOwn(this.manifest.files, file);
  }

  async read(file: string): Promise<Uint8Array> {
    const bytes = this.has(file) ? await this.source.read(file) : undefined;
    if (!bytes) throw damaged(this.source.location, `${file} is missing`);
    const expected = this.manifest.files[file];
    if (!this.source.staged && (bytes.length !== expected.bytes || crc32(bytes) !== expected.crc32)) {
      throw damaged(this.source.location, `${file} does not match its checksum`);
    }
    return bytes;
  }

  async readPack<Contents extends Pack<unknown, unknown> = Pack>(file: string): Promise<Contents> {
    return decodePack<Contents>(await this.read(file));
  }
}
