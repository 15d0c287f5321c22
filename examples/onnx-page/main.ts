// crosstone extracts the features, and onnxruntime-web does the rest. docs/onnx.md describes the tensors. Run it with:
//   npx crosstone export sentiment --languages de en --onnx --out examples/onnx-page/public/sentiment
//   npx vite examples/onnx-page
import { load } from 'crosstone';
import { InferenceSession, Tensor } from 'onnxruntime-web/wasm';

const input = document.querySelector('input') as HTMLInputElement;
const folder = new URL('/sentiment/', location.href);
const loading = Promise.all([load([folder]), InferenceSession.create(new URL('model.onnx', folder).href)]);

function show(id: string, lines: string[]): void {
  document.getElementById(id)?.replaceChildren(lines.join('\n'));
}

async function classify(): Promise<void> {
  const [classifier, session] = await loading;
  const { labels } = classifier.models.sentiment;
  const features = classifier.features(input.value);
  if (!features) {
    show('tensors', []);
    show('probabilities', ['The text is empty, or in a language that the model lacks.']);
    return;
  }
  const feeds = {
    ids: new Tensor('int32', features.ids),
    values: new Tensor('float32', features.values),
    language: new Tensor('int32', features.language),
  };
  const { probabilities } = await session.run(feeds);
  show(
    'tensors',
    Object.entries(feeds).map(([name, { type, dims, data }]) => `${name}: ${type} [${dims}] ${data}`),
  );
  show(
    'probabilities',
    labels.map((label, index) => `${label}: ${Number(probabilities.data[index]).toFixed(4)}`),
  );
}

function explain(error: unknown): void {
  show('tensors', []);
  show('probabilities', ['The model could not be downloaded or run. Reload the page to try again.', String(error)]);
}

// A session runs one input at a time.
let lastRun = classify().catch(explain);
input.addEventListener('input', () => {
  lastRun = lastRun.then(classify).catch(explain);
});
