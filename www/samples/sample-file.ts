// The files in data/, as scripts/samples.py writes them. docs/samples.md describes their keys.
import { Graph } from "../engine/graph.js";
import { NO_DATA } from "../engine/node-data.js";
import type { Features } from "../engine/wasm/engine.js";

interface SampleFeatures {
  names: string[];
  gaps: number[][];
  values?: number[];
}

export interface SampleFile {
  ids: string[];
  directed: boolean;
  sources: number[];
  targets: number[];
  weights: number[];
  classes?: string[];
  labels?: number[];
  split?: string[];
  features?: SampleFeatures;
}

export function graphOf(file: SampleFile): Graph {
  const { ids, directed, sources, targets, weights, classes, labels, split, features } = file;
  const label = classes && labels?.map((label) => classes[label]);
  return new Graph({
    ids,
    edges: {
      nodes: ids.length,
      directed,
      sources: Uint32Array.from(sources),
      targets: Uint32Array.from(targets),
      weights: Float64Array.from(weights),
    },
    data: {
      ...NO_DATA,
      columns: Object.entries({ label, split }).flatMap(([name, text]) =>
        text ? { name, values: { text } } : [],
      ),
      roles: { ...(label && { labels: "label" }), ...(split && { split: "split" }) },
      ...(features && { features: featuresOf(features) }),
    },
    notes: [],
  });
}

function runningSums(numbers: number[]): number[] {
  let sum = 0;
  return numbers.map((number) => {
    sum += number;
    return sum;
  });
}

function featuresOf({ names, gaps, values }: SampleFeatures): Features {
  const indices = Uint32Array.from(gaps.flatMap(runningSums));
  return {
    names,
    offsets: Uint32Array.from(runningSums([0, ...gaps.map((row) => row.length)])),
    indices,
    values: values ? Float32Array.from(values) : new Float32Array(indices.length).fill(1),
  };
}
