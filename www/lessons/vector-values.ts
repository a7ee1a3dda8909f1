// A lesson's values about walks, the vectors that they train, and the vectors' scores.

import { settingsInUse } from "../engine/embedding.js";
import { completeProjection, startProjection } from "../engine/projections.js";
import { lawOf, walkRequest } from "../engine/requests.js";
import { vectorsOf } from "../engine/results.js";
import * as scores from "../engine/scores.js";
import { pictureOf } from "../scene/picture.js";
import { givenLayout, STRETCH } from "../state/structure.js";
import { readProjection } from "../views/embed/projection.js";
import { SCORE_FIELDS } from "../views/embed/scores/results.js";
import { type Experiment, type Measured, needed } from "./experiment.js";
import type { Value } from "./expression.js";

function trained(experiment: Experiment) {
  const { graph, settings, signal } = experiment;
  return experiment.once("vectors", () => graph.embed({ ...settingsInUse(settings), signal }));
}

async function scored<Result extends object>(
  experiment: Experiment,
  score: (...given: Parameters<typeof scores.scoreClustering>) => Promise<scores.Scored<Result>>,
): Promise<Result> {
  const { graph, link, settings, signal } = experiment;
  const { seed, weights } = settings;
  const options = { ...link.settings(SCORE_FIELDS), labels: link.values.get("labels") ?? undefined };
  return needed(await score(graph, await trained(experiment), { ...options, seed, weights, signal }));
}

const classification = (experiment: Experiment) => scored(experiment, scores.scoreClassification);
const clustering = (experiment: Experiment) => scored(experiment, scores.scoreClustering);

function links(experiment: Experiment) {
  const { graph, link, settings, signal } = experiment;
  const options = { ...settingsInUse(settings), hiddenShare: link.settings(SCORE_FIELDS).hiddenShare };
  return experiment.once("links", async () => needed(await graph.scoreLinks({ ...options, signal })));
}

async function survey(experiment: Experiment) {
  const { graph, settings, signal } = experiment;
  const options = { walks: walkRequest(settings), start: experiment.linkedNode("select") };
  return (await graph.start("survey", options, signal).finish()).walks;
}

/** Every other node, the nearest first. */
async function nearestTo(experiment: Experiment, id: Value) {
  const { graph, signal } = experiment;
  const embedding = vectorsOf(await trained(experiment));
  return graph
    .start("nearest", { embedding, node: experiment.node(id), count: graph.ids.length }, signal)
    .finish();
}

/** Of the Embed view's picture, which starts out facing the graph's layout. */
async function trustworthiness(experiment: Experiment): Promise<number | undefined> {
  const { graph, link, settings, signal } = experiment;
  const using = completeProjection({ ...readProjection(link), seed: settings.seed }, graph.ids.length);
  const layout =
    givenLayout(graph) ??
    pictureOf((await graph.start("layout", {}, signal).finish()).positions, { stretch: STRETCH });
  const embedding = vectorsOf(await trained(experiment));
  const { job } = await startProjection(graph, embedding, using, layout.positions, signal);
  const { positions } = await job.finish();
  return (await graph.start("trustworthiness", { embedding, positions }, signal).finish()).value;
}

export const VECTOR_VALUES: Record<string, Measured> = {
  async chance(experiment, id) {
    const [previous, current] = [experiment.linkedNode("previous"), experiment.linkedNode("current")];
    if (current === undefined) throw new Error("chance needs the key current, the node that the walk is at.");
    const { graph, settings, signal } = experiment;
    const { options } = await graph
      .start("transitions", { law: lawOf(settings), previous, current }, signal)
      .finish();
    const next = experiment.node(id);
    return options.find(({ node }) => node === next)?.probability ?? 0;
  },
  returnRate: async (experiment) => (await survey(experiment)).returnRate,
  distinctNodes: async (experiment) => (await survey(experiment)).distinct.at(-1),

  dimensions: async (experiment) => (await trained(experiment)).dimensions,
  nearest: async (experiment, id) => experiment.graph.names[(await nearestTo(experiment, id))[0]?.node],
  async cosine(experiment, id, otherId) {
    const other = experiment.node(otherId);
    if (other === experiment.node(id)) return 1;
    return (await nearestTo(experiment, id)).find(({ node }) => node === other)?.cosine;
  },
  trustworthiness,

  microF1: async (experiment) => (await classification(experiment)).f1.micro.mean,
  commonestClass: async (experiment) => (await classification(experiment)).baseline.micro.mean,
  modularity: async (experiment) => (await clustering(experiment)).modularity.value,
  louvainModularity: async (experiment) => (await clustering(experiment)).modularity.louvain,
  neighboursKept: async (experiment) => (await scored(experiment, scores.scoreNeighboursKept)).value,
  neighboursByChance: async (experiment) => (await scored(experiment, scores.scoreNeighboursKept)).baseline,
  rolesKept: async (experiment) => (await scored(experiment, scores.scoreRolesKept)).value,
  linkAuc: async (experiment) => (await links(experiment)).hadamard,
  adamicAdar: async (experiment) => (await links(experiment)).adamicAdar,
};
