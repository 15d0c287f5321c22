// What the library exports in every runtime, beside its own `load`.

export { BundleError, InputError } from './base/errors.ts';
export type * from './base/result.ts';
export type { BundleSource } from './bundle/bundle.ts';
export type { Manifest, Metric, Source } from './bundle/manifest.ts';
export { urlSource } from './bundle/url-source.ts';
export type { Classifier, SingleModelOptions } from './classifier.ts';
export { mainText } from './html/main-text.ts';
export type { ShippedClassifier } from './load.ts';
export type { LoadOptions, ModelReference } from './loader.ts';
export type { Engine, GraphInput } from './onnx/engine.ts';
export { onnxEngine } from './onnx/engine.ts';
export type { Label, ShippedName, ShippedResult } from './shipped.ts';
