// Checks of the options with which a file is read.
import { refuseUnknown } from "./checks.js";
import type { Format, ReadOptions, Separator, WeightColumn } from "./wasm/formats.js";

const FORMATS = [
  "edgeList",
  "adjacencyList",
  "matrix",
  "sif",
  "neo4j",
  "nodeTable",
  "graphml",
  "gexf",
  "gml",
  "pajek",
  "matrixMarket",
  "dot",
  "json",
] satisfies Format[];

/** Each option's type, or its choices. */
const OPTIONS: Record<keyof ReadOptions, "text" | "true or false" | "a list of names" | string[]> = {
  name: "text",
  format: FORMATS,
  directed: "true or false",
  encoding: "text",
  separator: ["tab", "semicolon", "pipe", "comma", "spaces"] satisfies Separator[],
  header: "true or false",
  sheet: "text",
  source: "text",
  target: "text",
  weight: "text",
  weights: ["strength", "ignore"] satisfies WeightColumn[],
  id: "text",
  names: "text",
  labels: "text",
  split: "text",
  features: "a list of names",
  addNodes: "true or false",
};

/** The reader's own complaint would name a Rust type rather than the option. */
export function checkOptions(options: ReadOptions): void {
  refuseUnknown(options, Object.keys(OPTIONS));
  const isText = (value: unknown) => typeof value === "string";
  for (const [name, value] of Object.entries(options).filter(([, value]) => value != null)) {
    const [wanted, given] = [OPTIONS[name as keyof ReadOptions], JSON.stringify(value)];
    if (Array.isArray(wanted)) {
      if (!wanted.includes(value))
        throw new RangeError(`${name} must be one of ${wanted.join(", ")}, not ${given}.`);
      continue;
    }
    const fits = {
      text: isText(value),
      "true or false": typeof value === "boolean",
      "a list of names": Array.isArray(value) && value.every(isText),
    };
    if (!fits[wanted]) throw new TypeError(`${name} must be ${wanted}, not ${given}.`);
  }
}
