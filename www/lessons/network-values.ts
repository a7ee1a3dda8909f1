// A lesson's values about graph neural networks: what they learn, and what their trees cost.
import { range } from "d3-array";
import { figure } from "../controls/numbers.js";
import { subgraph } from "../edit/revisions.js";
import { ownLabels, ownSplit, PARTS } from "../engine/gnn-inputs.js";
import { trainingRequest } from "../engine/gnn-requests.js";
import { GNN_SETTINGS, type GnnSettings } from "../engine/gnn-settings.js";
import { scoreClassification } from "../engine/scores.js";
import { gateRange } from "../views/deep/gate-range.js";
import { TREE_SETTINGS } from "../views/deep/unrolling.js";
import { INPUTS, withoutNeighbours } from "../views/network/setup.js";
import { rowOf } from "../views/network/verdict.js";
import { type Experiment, type Measured, needed } from "./experiment.js";
import type { Value } from "./expression.js";

const { model: _, ...NETWORK_SETTINGS } = GNN_SETTINGS;

function settingsOf({ link }: Experiment): Partial<GnnSettings> {
  return {
    model: link.values.get("view") === "deep" ? "deep" : "graphsage",
    ...link.settings(NETWORK_SETTINGS),
  };
}

function featuresOf({ graph, link }: Experiment) {
  const input = link.choice("features", INPUTS);
  if (!input && !graph.data.features)
    throw new Error("The graph has no features, so the step needs features=structural or features=identity.");
  return input === "own" ? undefined : input;
}

const labelsOf = ({ link, graph }: Experiment, of = graph) =>
  ownLabels(of, link.values.get("labels") ?? undefined);

/** On the labels, and without the nodes that the link marks as new. */
function trained(experiment: Experiment, kind?: "features") {
  const { graph, link, signal } = experiment;
  return experiment.once(`network ${kind}`, async () => {
    const hidden = link.values.getAll("new").map((id) => experiment.node(id));
    const seen = hidden.length > 0 ? subgraph(graph, (node) => !hidden.includes(node)) : graph;
    const data = {
      features: featuresOf(experiment),
      labels: labelsOf(experiment, seen),
      split: ownSplit(seen),
    };
    if (!data.labels || (link.values.get("learn") ?? "labels") !== "labels")
      throw new Error("It needs a network that learns from the graph's labels.");
    const { options } = trainingRequest(seen, settingsOf(experiment), data);
    const asked = kind ? withoutNeighbours(options) : options;
    const state = await seen.start("trainNetwork", asked, signal).finish();
    if (state.diverged) throw new Error(state.notes.at(-1));
    return state;
  });
}

const splitOf = async (experiment: Experiment) =>
  Array.from((await trained(experiment)).parts, (part) => PARTS[part]);

async function gatesOn(experiment: Experiment, hop: Value) {
  const { gates } = (await trained(experiment)).outputs;
  if (!gates?.rows) throw new Error("Only deep aggregation has gates, so the step needs view=deep.");
  if (!range(gates.columns).includes(Number(hop)))
    throw new Error(`The hops run from 0 to ${gates.columns - 1}, and ${hop} is not one.`);
  return gateRange(gates, Number(hop));
}

/** Of the selected node's tree, or of every node's. Each count is by depth. */
async function trees(experiment: Experiment, node?: number) {
  const { graph, link, signal } = experiment;
  const {
    treeDepth: depth = TREE_SETTINGS.treeDepth.default,
    treeSample = TREE_SETTINGS.treeSample.default,
  } = link.settings(TREE_SETTINGS);
  const { direction = GNN_SETTINGS.direction.default, seed = 1 } = settingsOf(experiment);
  const options = { node, depth, direction, samples: [treeSample], seed, draw: 0 };
  return graph.start("countTrees", options, signal).finish();
}

export const NETWORK_VALUES: Record<string, Measured> = {
  accuracy: async (experiment) => (await trained(experiment)).accuracy.test,
  featuresOnly: async (experiment) => (await trained(experiment, "features")).accuracy.test,
  async node2vecAccuracy(experiment) {
    const [{ graph, signal }, { seed }] = [experiment, settingsOf(experiment)];
    const [vectors, split] = await Promise.all([graph.embed({ seed, signal }), splitOf(experiment)]);
    const options = { labels: labelsOf(experiment), split, seed, signal };
    return needed(await scoreClassification(graph, vectors, options)).f1.micro.mean;
  },
  testNodes: async (experiment) => (await splitOf(experiment)).filter((part) => part === "test").length,
  vectorSpread: async (experiment) => (await trained(experiment)).outputs.spread,
  lowestGate: async (experiment, hop) => (await gatesOn(experiment, hop))[0],
  highestGate: async (experiment, hop) => (await gatesOn(experiment, hop))[1],
  label: async (experiment, id) => labelsOf(experiment)?.[experiment.node(id)]?.toString(),
  async predicted(experiment, id) {
    const { graph, signal } = experiment;
    const { model } = await trained(experiment);
    const { predicted } = await graph.predict(model, { features: featuresOf(experiment), signal });
    return String(predicted[experiment.node(id)]);
  },
  /** The first layer's aggregate of unscaled features, in which no weight has a part yet. */
  async neighbourMean(experiment, id) {
    const { graph, signal } = experiment;
    const { options } = trainingRequest(graph, { depth: 1, scaling: "none", epochs: 0 });
    const { model } = await graph.start("trainNetwork", options, signal).finish();
    const asked = {
      model,
      features: options.features,
      node: experiment.node(id),
      samples: [0],
      seed: 1,
      draw: 0,
    };
    const [{ aggregated }] = (await graph.start("traceSage", asked, signal).finish()).layers;
    return aggregated && `(${Array.from(rowOf(aggregated, 0), (value) => figure(value, 3)).join(", ")})`;
  },

  treeSize: async (experiment, id) => (await trees(experiment, experiment.node(id))).sampled.nodes.at(-1),
  treeDistinct: async (experiment, id) =>
    (await trees(experiment, experiment.node(id))).sampled.distinct.at(-1),
  treeAggregations: async (experiment) => (await trees(experiment)).sampled.aggregations.at(-1),
  hopAggregations: async (experiment) => (await trees(experiment)).deep.at(-1),
};
