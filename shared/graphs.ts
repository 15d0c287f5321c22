// Answering with ONNX graphs. Few pages do, so only `load` with an engine downloads this.
import type { Loaded, Store } from './base/store.ts';
import type { LanguageSlots, Model } from './model.ts';
import type { Engine, RunGraph } from './onnx/engine.ts';
import { graphOf } from './onnx/graph.ts';
import { graphInput, type LogitsOf } from './reading.ts';

/** An ONNX runtime holds a graph about this many times over. */
const GRAPH_COPIES = 3;

/** The graph of some of a model's languages. */
export async function graphOfModel(model: Model, languages: readonly string[]): Promise<Uint8Array> {
  return graphOf(model.manifest, await Promise.all(model.partsOf(languages).map((part) => model.read(part))));
}

export async function openGraph(model: Model, part: string, engine: Engine): Promise<Loaded & { run: RunGraph }> {
  const graph = await graphOfModel(model, [part]);
  const run = await engine(graph);
  return { run, bytes: GRAPH_COPIES * graph.length, release: run.release };
}

/** Runs the graph on each view that `answer` takes. Returns a source of stand-ins that give their logits in that order. */
export async function runGraphs(store: Store, answer: (logitsOf: LogitsOf) => unknown): Promise<() => LogitsOf> {
  const outputs = await store.complete(() => {
    const runs: (() => Promise<Float64Array>)[] = [];
    answer((view) => {
      const { slots, manifest } = view.model;
      const graph = store.get((slots.get(view.language) as LanguageSlots).graph);
      const input = graphInput(view);
      const logitOf = (p: number): number => Math.log((p + 1e-12) / (manifest.multiLabel ? 1 - p + 1e-12 : 1));
      if (graph) runs.push(async () => Float64Array.from(await graph.run(input), logitOf));
      return view.scorer.logits();
    });
    return store.lacksAny ? [] : runs.map((run) => run());
  });
  const logits = await Promise.all(outputs);
  return () => {
    let next = 0;
    return () => logits[next++].slice();
  };
}
