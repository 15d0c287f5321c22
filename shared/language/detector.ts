import type { Bundle } from '../bundle/bundle.ts';
import type { Tokens } from '../text/tokens.ts';

export class Detector {
  /** `bundles` may bring profiles of further languages, in their DETECTOR_FILE. */
  static async open(_detector: Bundle, _bundles: readonly Bundle[]): Promise<Detector> {
    throw new Error('the detector is not built yet');
  }

  /** ISO 639-1, or `und` if nothing in the text tells. */
  detect(_tokens: Tokens): string {
    throw new Error('the detector is not built yet');
  }

  /** The candidate that the text most resembles. */
  closest(_tokens: Tokens, _candidates: readonly string[]): string {
    throw new Error('the detector is not built yet');
  }
}
