// A lesson's values about the graph itself: its size, parts, paths and measures.
import { max, mode, sum } from "d3-array";
import { DAMPING, MEASURES, type MeasureChoices, measureRequest } from "../engine/measures.js";
import { largestOf } from "../engine/results.js";
import type { MeasureName, Weights } from "../engine/wasm/engine.js";
import { isLong } from "../state/all-pairs.js";
import { WEIGHT_CHOICES, weightsKey } from "../state/measures.js";
import { MOST_HOPS, SURFER_SEED } from "../views/rank/demonstration.js";
import type { Experiment, Measured } from "./experiment.js";
import type { Value } from "./expression.js";

function choicesOf({ link }: Experiment): MeasureChoices {
  const weights = link.choice(weightsKey(link.values.get("view") ?? ""), WEIGHT_CHOICES);
  const favourites = link.values.getAll("personalization").map((id) => [id, 1]);
  return {
    weights: weights === "usual" ? undefined : weights,
    damping: link.number("damping", DAMPING),
    personalization: favourites.length > 0 ? Object.fromEntries(favourites) : undefined,
  };
}

const requestOf = (experiment: Experiment, measure: Value) =>
  measureRequest(measure as MeasureName, choicesOf(experiment), experiment.graph.ids).request;

function measured(experiment: Experiment, measure: Value) {
  const { graph, signal } = experiment;
  const request = requestOf(experiment, measure);
  refuseLong(experiment, request.measure, request.weights);
  return experiment.once(String(measure), () => graph.start("measure", request, signal).finish());
}

function refuseLong({ graph }: Experiment, name: string, weights: Weights): void {
  if (isLong(name, graph.edges, weights))
    throw new Error(`Exact ${name} would take too long on a graph this large.`);
}

/** On the scale that the Rank view shows. */
async function scores(experiment: Experiment, measure: Value): Promise<Float64Array> {
  const { values, raw } = await measured(experiment, measure);
  return experiment.link.flag("normalized") === false ? raw : values;
}

const counts = async (experiment: Experiment, measure: MeasureName) =>
  (await measured(experiment, measure)).raw;

const counted =
  (measure: MeasureName): Measured =>
  async (experiment, id) =>
    (await counts(experiment, measure))[experiment.node(id)];

const components =
  (kind: "weak" | "strong"): Measured =>
  async ({ graph, signal }) =>
    new Set((await graph.start("connectivity", {}, signal).finish())[kind]).size;

function route(experiment: Experiment, from: Value, to: Value) {
  const [source, target] = [experiment.node(from), experiment.node(to)];
  const { weights } = requestOf(experiment, "closeness");
  return experiment.graph.start("paths", { source, target, weights }, experiment.signal).finish();
}

export const GRAPH_VALUES: Record<string, Measured> = {
  nodes: ({ graph }) => graph.ids.length,
  edges: ({ graph }) => graph.edges.sources.length,
  degree: counted("degree"),
  inDegree: counted("inDegree"),
  outDegree: counted("outDegree"),
  largestDegree: async (experiment) => max(await counts(experiment, "degree")),
  commonestDegree: async (experiment) => mode(await counts(experiment, "degree")),
  nodesOfDegree: async (experiment, degree) =>
    (await counts(experiment, "degree")).filter((other) => other === degree).length,
  components: components("weak"),
  strongComponents: components("strong"),
  distance: async (experiment, from, to) => (await route(experiment, from, to)).length ?? Infinity,
  shortestPaths: async (experiment, from, to) => (await route(experiment, from, to)).count,
  async diameter(experiment) {
    const { weights } = requestOf(experiment, "closeness");
    refuseLong(experiment, "diameter", weights);
    const found = await experiment.graph.start("diameter", { weights }, experiment.signal).finish();
    return found.allReachable ? found.length : Infinity;
  },

  score: async (experiment, measure, id) => (await scores(experiment, measure))[experiment.node(id)],
  total: async (experiment, measure) =>
    sum(await (/degree$/i.test(String(measure)) ? counts : scores)(experiment, measure as MeasureName)),
  async top(experiment, measure) {
    return experiment.graph.names[largestOf(await scores(experiment, measure)) ?? -1];
  },
  async rank(experiment, measure, id) {
    const values = await scores(experiment, measure);
    const own = values[experiment.node(id)];
    return 1 + values.filter((value) => value > own * (1 + 1e-9)).length;
  },
  async iterations(experiment, measure) {
    const options = requestOf(experiment, measure);
    if (!MEASURES[options.measure].isIterative) throw new Error(`${measure} is not found by iteration.`);
    return (await experiment.graph.start("iterate", options, experiment.signal).finish()).changes.length;
  },
  async eigenvalue(experiment) {
    const { values } = await measured(experiment, "eigenvector");
    const asked = { options: requestOf(experiment, "eigenvector"), node: 0, values };
    const explained = await experiment.graph.start("explain", asked, experiment.signal).finish();
    return "eigenvalue" in explained ? explained.eigenvalue : undefined;
  },
  async surferShare(experiment, id) {
    const surfing = { options: requestOf(experiment, "pagerank"), hops: MOST_HOPS, seed: SURFER_SEED };
    const { visits } = await experiment.once("surfer", () =>
      experiment.graph.start("surfer", surfing, experiment.signal).finish(),
    );
    return visits[experiment.node(id)] / sum(visits);
  },
};
