// Everything that a run can be judged or described by.

export const METRICS = {
  microF1: { label: "Micro-F1", help: "How often a classifier on the vectors names a node's class." },
  macroF1: { label: "Macro-F1", help: "The same as micro-F1, but every class counts equally." },
  linkAuc: { label: "Link AUC", help: "How well the vectors find edges that were hidden before training." },
  neighboursKept: {
    label: "Neighbours kept",
    help: "The share of a node's nearest vectors that are its neighbours.",
  },
  rolesKept: { label: "Roles kept", help: "Whether nodes of similar degree get similar vectors." },
  modularity: { label: "Modularity", help: "How well k-means clusters of the vectors divide the graph." },
  nmi: { label: "NMI", help: "How well k-means clusters of the vectors match the labels." },
  returnRate: { label: "Return rate", help: "The share of a walk's steps that go straight back." },
  distinctNodes: { label: "Distinct nodes", help: "How many different nodes a walk visits." },
  distance: { label: "Distance reached", help: "How many hops from its start a walk ends." },
};

export type Metric = keyof typeof METRICS;

export const METRIC_NAMES = Object.keys(METRICS) as Metric[];
export const NEEDS_LABELS: readonly Metric[] = ["microF1", "macroF1", "nmi"];
/** These describe the walks, where the others score the vectors. */
export const OF_WALKS: readonly Metric[] = ["returnRate", "distinctNodes", "distance"];

/** Link prediction needs a training run of its own, without the edges that it hides. */
export type Part = "whole" | "links";

export function partOf(metric: Metric): Part {
  return metric === "linkAuc" ? "links" : "whole";
}
