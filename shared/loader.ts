import { InputError } from './base/errors.ts';
import type { Confinement } from './base/store.ts';
import { Bundle, type BundleSource } from './bundle/bundle.ts';
import { MANIFEST_FILE } from './bundle/manifest.ts';
import { ASPECTS, SPACE } from './bundle/names.ts';
import { Classifier } from './classifier.ts';
import { Detector } from './language/detector.ts';
import { languageOfTag } from './language/tags.ts';
import { Model } from './model.ts';
import type { Engine } from './onnx/engine.ts';

export const SHIPPED_MODELS = ['sentiment', 'genre', 'register'] as const;
/** The name of the shipped language detector's bundle. */
export const DETECTOR = 'languages';
/** The shipped bundles that the shipped models need beside their own. */
export const SUPPORT_BUNDLES: readonly string[] = [DETECTOR];
export const SHIPPED_BUNDLES: readonly string[] = [...SHIPPED_MODELS, ...SUPPORT_BUNDLES, ASPECTS, SPACE];
export const isShipped = (reference: string | URL): boolean => SHIPPED_BUNDLES.includes(String(reference));

/** A shipped model's name, a bundle's folder or URL, or a source of your own. */
export type ModelReference = string | URL | BundleSource;

export interface LoadOptions {
  /** Load only these languages. By default, all that each model has. */
  languages?: readonly string[];
  /** The language detector: by default an exported model's own, or the shipped one. With `false` every call needs `lang`. */
  detector?: ModelReference | false;
  /** Fetch weights only when `classifyAll` or `embed` needs them. */
  lazy?: boolean;
  /** Loads what `aspects` and `topics` need now, so that `classify` can take them. A string is where `aspects/` and `space/` are. */
  aspects?: boolean | string;
  /** Have `classifyAll` run each model's ONNX graph. */
  engine?: Engine;
}

/** Finds a bundle, in whatever way the runtime allows. */
export type Locate = (reference: string | URL) => BundleSource;

/** The places, best first, where the model at `reference` may have a detector of its own. */
export type DetectorPlaces = (reference: string | URL) => BundleSource[];

/** `crosstone export` puts a detector inside the folder that it writes. `place` is relative to that folder. */
export function detectorUrl(folder: URL, place = './'): URL {
  const url = new URL(folder);
  url.pathname = `${url.pathname.replace(/\/?$/, '/')}${place}${DETECTOR}/`;
  return url;
}

const isPlace = (reference: ModelReference): reference is string | URL =>
  typeof reference === 'string' || reference instanceof URL;

async function firstBundle(sources: readonly BundleSource[]): Promise<BundleSource | undefined> {
  for (const source of sources) {
    // For a missing file a bucket answers 403, and another origin's 404 may reach us as a network error.
    const manifest = await source.read(MANIFEST_FILE).catch(() => undefined);
    if (manifest) return { ...source, read: async (file) => (file === MANIFEST_FILE ? manifest : source.read(file)) };
  }
}

export async function loadWith<Name extends string>(
  locate: Locate,
  references: readonly ModelReference[],
  { languages, detector, lazy = false, aspects, engine }: LoadOptions = {},
  detectorPlaces: DetectorPlaces = () => [],
  confinement?: Confinement,
): Promise<Classifier<Name>> {
  if (!Array.isArray(references) || references.length === 0) {
    throw new InputError("load needs a list of models, as in load(['sentiment']).");
  }
  if (languages && !Array.isArray(languages)) throw new InputError("languages must be a list, as in ['de', 'en'].");
  const open = (reference: ModelReference): Promise<Bundle> =>
    Bundle.open(isPlace(reference) ? locate(reference) : reference);
  const wanted = languages?.map(languageOfTag);
  const bundles = await Promise.all(references.map(open));
  const graphs = engine && (await import('./graphs.ts'));
  const openGraph = graphs && ((model: Model, part: string) => graphs.openGraph(model, part, engine));
  const models = bundles.map((bundle) => new Model(bundle, wanted, openGraph));

  const repeated = models.find(({ name }, index) => models.findIndex((other) => other.name === name) < index);
  if (repeated) throw new InputError(`Two models are called "${repeated.name}". Rename one's folder, or use --name.`);
  const unknown = wanted?.find((language) => !models.some((model) => model.languages.includes(language)));
  if (unknown) throw new InputError(`None of these models supports the language "${unknown}".`);

  const openDetector = async (): Promise<Detector> => {
    if (detector === false) throw new InputError('This classifier was loaded without a detector, so it needs `lang`.');
    const chosen = detector ?? (await firstBundle(references.filter(isPlace).flatMap(detectorPlaces))) ?? DETECTOR;
    return Detector.open(await open(chosen), bundles);
  };
  const classifier = new Classifier<Name>(models, {
    openDetector,
    open: (name) => open(typeof aspects === 'string' ? aspects.replace(/\/?$/, `/${name}`) : name),
    hasDetector: detector !== false,
    runGraphs: graphs?.runGraphs,
    // An eager classifier keeps all that it was asked to load, since `classify` cannot wait for any.
    confinement: lazy ? confinement : undefined,
  });
  if (!lazy) await classifier.fetchAll(detector !== false);
  if (aspects && !lazy) await classifier.fetchAspects(wanted);
  return classifier;
}
