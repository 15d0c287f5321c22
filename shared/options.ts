import { InputError } from './base/errors.ts';
import type { ClassifyOptions } from './base/result.ts';

// Types do not protect a JavaScript caller, and a wrong option would otherwise be ignored in silence.

export function checkOptions(options: ClassifyOptions): void {
  if (typeof options !== 'object' || options === null)
    throw new InputError("Options must be an object, as in { lang: 'de' }.");
  const { minConfidence, translation, models } = options;
  if (minConfidence !== undefined && !(typeof minConfidence === 'number' && minConfidence >= 0 && minConfidence <= 1)) {
    throw new InputError(`minConfidence must be a number from 0 to 1, not ${JSON.stringify(minConfidence)}.`);
  }
  if (
    translation &&
    (typeof translation !== 'object' || Object.values(translation).some((view) => typeof view !== 'string'))
  ) {
    throw new InputError('translation must map languages to texts, as in { "en": "Very good!" }.');
  }
  if (models && !Array.isArray(models)) throw new InputError("models must be a list, as in ['sentiment'].");
}

export function checkRequest(text: string, options: ClassifyOptions): void {
  if (typeof text !== 'string') {
    throw new InputError(`The text must be a string, not ${text === null ? 'null' : typeof text}.`);
  }
  checkOptions(options);
}
