/** A fault in what the caller gave us. Its message names the cause and is safe to show without a stack trace. */
export class InputError extends Error {
  override name = 'InputError';
}

/** A bundle that is missing, damaged or too new. */
export class BundleError extends InputError {
  override name = 'BundleError';
}
