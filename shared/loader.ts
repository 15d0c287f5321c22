import { InputError } from './base/errors.ts';
import { Bundle, type BundleSource } from './bundle/bundle.ts';
import { Classifier } from './classifier.ts';
import { Detector } from './language/detector.ts';
import { languageOfTag } from './language/tags.ts';
import type { Engine } from './linear/scorer.ts';
import { Model } from './model.ts';

export const SHIPPED_MODELS = ['sentiment', 'genre', 'register'] as const;
/** The name of the shipped language detector's bundle. */
export const DETECTOR = 'languages';

/** A shipped model's name, a bundle's folder or URL, or a source of your own. */
export type ModelReference = string | URL | BundleSource;

export interface LoadOptions {
  /** Load only these languages. By default, all that each model has. */
  languages?: readonly string[];
  /** The language detector: the shipped one by default. With `false` nothing is loaded, and every call needs `lang`. */
  detector?: ModelReference | false;
  /** Fetch weights only when `classifyAll` or `embed` needs them. */
  lazy?: boolean;
  /** Have `classifyAll` run each bundle's `model.onnx`. */
  engine?: Engine;
}

/** Finds a bundle, in whatever way the runtime allows. */
export type Locate = (reference: string | URL) => BundleSource;

export async function loadWith<Name extends string>(
  locate: Locate,
  references: readonly ModelReference[],
  { languages, detector = DETECTOR, lazy = false, engine }: LoadOptions = {},
): Promise<Classifier<Name>> {
  if (!Array.isArray(references) || references.length === 0) {
    throw new InputError("load needs a list of models, as in load(['sentiment']).");
  }
  if (languages && !Array.isArray(languages)) throw new InputError("languages must be a list, as in ['de', 'en'].");
  const open = (reference: ModelReference): Promise<Bundle> =>
    Bundle.open(typeof reference === 'string' || reference instanceof URL ? locate(reference) : reference);
  const wanted = languages?.map(languageOfTag);
  const bundles = await Promise.all(references.map(open));
  const models = bundles.map((bundle) => new Model(bundle, wanted));

  const repeated = models.find(({ name }, index) => models.findIndex((other) => other.name === name) < index);
  if (repeated) throw new InputError(`Two models are called "${repeated.name}". Rename one's folder, or use --name.`);
  const unknown = wanted?.find((language) => !models.some((model) => model.languages.includes(language)));
  if (unknown) throw new InputError(`None of these models supports the language "${unknown}".`);

  const openDetector = async (): Promise<Detector> => {
    if (detector === false) throw new InputError('This classifier was loaded without a detector, so it needs `lang`.');
    return Detector.open(await open(detector), bundles);
  };
  const classifier = new Classifier<Name>(models, openDetector, engine);
  if (!lazy) await classifier.fetchAll(detector !== false);
  return classifier;
}
