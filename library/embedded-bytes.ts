let pending = 0;

/**
 * A file that esbuild wrote into its output. Unless it is given a `--target`, it decodes with `Uint8Array.fromBase64`,
 * which came with Node 25. An older Node is lent one, for no longer than that takes.
 */
export async function embeddedBytes(
  importFiles: () => Promise<Record<string, Uint8Array>>,
  file: string,
): Promise<Uint8Array> {
  if (pending === 0 && 'fromBase64' in Uint8Array) return (await importFiles())[file];
  pending++;
  Object.assign(Uint8Array, { fromBase64: (text: string) => Buffer.from(text, 'base64') });
  try {
    return (await importFiles())[file];
  } finally {
    if (--pending === 0) Reflect.deleteProperty(Uint8Array, 'fromBase64');
  }
}
