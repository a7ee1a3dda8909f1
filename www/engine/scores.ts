// Scores for an embedding. Each gives its result, or the reason why it is not defined.

import { checkedVectors, type GivenVectors, refuseUnknown } from "./checks.js";
import { NETWORK_EXTRAS, type NetworkExtras } from "./embedding.js";
import type { Graph } from "./graph.js";
import type { CallOptions, JobKind, Snapshot } from "./job.js";
import type { Jobs } from "./modules.js";
import { nextTurn } from "./platform.js";
import { completeSettings } from "./requests.js";
import { DIVERGENCE } from "./results.js";
import { EngineError } from "./scheduler.js";
import {
  completeScoreSettings,
  type LabelSource,
  labelsOf,
  partsOf,
  type ScoreSettings,
  type SplitSource,
} from "./score-settings.js";
import { SETTING_NAMES, type Settings } from "./settings.js";
import type {
  Classification,
  Clustering,
  HiddenEdges,
  Kept,
  LikelyLinks,
  LinkScores,
} from "./wasm/scores.js";

/** `unavailable` says why there is no score, and what to do. */
export type Scored<Result> = Result | { unavailable: string };

type Choices<Name extends keyof ScoreSettings> = Partial<Pick<ScoreSettings, Name | "seed">> & CallOptions;

export interface ScoreOptions extends Choices<"trainShare" | "splits" | "clusters" | "weights"> {
  labels?: LabelSource;
  /** One split to use in place of the random ones. */
  split?: SplitSource;
}

export type LinkScoreOptions = Partial<Settings> & NetworkExtras & Choices<"hiddenShare">;
export type MissingLinkOptions = Choices<"count">;

export interface EmbeddingScores {
  classification: Scored<Classification>;
  clustering: Scored<Clustering>;
  neighboursKept: Scored<Kept>;
  rolesKept: Scored<Kept>;
}

/** The result, if there is one. */
export function available<Result extends object>(score: Scored<Result> | undefined): Result | undefined {
  return score && !("unavailable" in score) ? score : undefined;
}

export const NO_NMI = "NMI needs labels: one a node, of two classes or more.";

/** Runs a job that may refuse to start. An abort, or a failure of the engine, still rejects. */
export async function attempt<Kind extends JobKind>(
  graph: Graph,
  kind: Kind,
  options: Jobs[Kind]["options"],
  { signal, onProgress }: CallOptions = {},
): Promise<Scored<Snapshot<Kind>>> {
  const job = graph.start(kind, options, signal);
  try {
    await job.progress();
  } catch (error) {
    if (signal?.aborted || !(error instanceof Error) || error instanceof EngineError) throw error;
    onProgress?.(1);
    return { unavailable: error.message };
  }
  return job.finish(onProgress);
}

/** The same for a job that reads an embedding. A run that diverged is no fault of the caller's. */
async function attemptOn<Kind extends JobKind>(
  graph: Graph,
  embedding: GivenVectors & { diverged?: boolean },
  kind: Kind,
  rest: Omit<Jobs[Kind]["options"], "embedding">,
  call: CallOptions,
): Promise<Scored<Snapshot<Kind>>> {
  if (embedding?.diverged) return { unavailable: DIVERGENCE };
  const options = { ...rest, embedding: checkedVectors(embedding, graph.ids) };
  return attempt(graph, kind, options as Jobs[Kind]["options"], call);
}

export async function scoreClassification(graph: Graph, embedding: GivenVectors, given: ScoreOptions = {}) {
  const { trainShare, splits: count, seed } = completeScoreSettings(given);
  const splits = { trainShare, count, seed, given: partsOf(graph, given.split) };
  return attemptOn(
    graph,
    embedding,
    "classification",
    { labels: labelsOf(graph, given.labels), splits },
    given,
  );
}

export async function scoreClustering(graph: Graph, embedding: GivenVectors, given: ScoreOptions = {}) {
  const { clusters, weights, seed } = completeScoreSettings(given);
  const labels = labelsOf(graph, given.labels);
  const options = { labels, clusters: clusters || undefined, weighted: weights !== "ignore", seed };
  return attemptOn(graph, embedding, "clustering", options, given);
}

function keptScore(kind: "neighboursKept" | "rolesKept") {
  return async (graph: Graph, embedding: GivenVectors, given: ScoreOptions = {}) =>
    attemptOn(graph, embedding, kind, { seed: completeScoreSettings(given).seed }, given);
}

export const scoreNeighboursKept = keptScore("neighboursKept");
export const scoreRolesKept = keptScore("rolesKept");

export async function scoreEmbedding(
  graph: Graph,
  embedding: GivenVectors,
  { signal, onProgress, ...given }: ScoreOptions = {},
): Promise<EmbeddingScores> {
  refuseUnknown(given, ["labels", "trainShare", "splits", "split", "clusters", "weights", "seed"]);
  const fractions = [0, 0, 0, 0];
  const part = async <Result>(
    at: number,
    score: (graph: Graph, embedding: GivenVectors, given: ScoreOptions) => Promise<Result>,
  ) => {
    const report = (fraction: number) => {
      fractions[at] = fraction;
      onProgress?.(fractions.reduce((sum, done) => sum + done) / fractions.length);
    };
    // Each job copies the vectors, and four copies of many in one go would freeze a page.
    for (let turn = 0; turn < at; turn++) await nextTurn();
    return score(graph, embedding, { ...given, signal, onProgress: onProgress && report });
  };
  const [classification, clustering, neighboursKept, rolesKept] = await Promise.all([
    part(0, scoreClassification),
    part(1, scoreClustering),
    part(2, scoreNeighboursKept),
    part(3, scoreRolesKept),
  ]);
  return { classification, clustering, neighboursKept, rolesKept };
}

/** A test of link prediction. Any number of embeddings of `remaining` can take it. */
export interface LinkTest extends Omit<HiddenEdges, "remaining"> {
  remaining: Graph;
  seed: number;
}

export async function hideEdges(graph: Graph, given: Choices<"hiddenShare"> = {}): Promise<Scored<LinkTest>> {
  const { hiddenShare: share, seed } = completeScoreSettings(given);
  const test = await attempt(graph, "hideEdges", { share, seed }, given);
  return "unavailable" in test ? test : { ...test, remaining: graph.withEdges(test.remaining), seed };
}

/** The embedding must have been trained on the test's `remaining` graph. */
export async function scoreLinkTest(
  { remaining, hidden, absent, seed, notes }: LinkTest,
  embedding: GivenVectors,
  call: CallOptions = {},
): Promise<Scored<LinkScores>> {
  const scores = await attemptOn(remaining, embedding, "linkScores", { hidden, absent, seed }, call);
  return "unavailable" in scores ? scores : { ...scores, notes: [...notes, ...scores.notes] };
}

/** Training takes about this share of the time of `scoreLinks`. */
const TRAINING_SHARE = 0.8;

export type LinkPrediction = LinkScores & Pick<LinkTest, "hidden" | "absent">;

export async function scoreLinks(
  graph: Graph,
  { signal, onProgress, ...given }: LinkScoreOptions = {},
): Promise<Scored<LinkPrediction>> {
  refuseUnknown(given, [...SETTING_NAMES, ...NETWORK_EXTRAS, "hiddenShare"]);
  const { hiddenShare, ...settings } = given;
  const { seed } = completeSettings(settings, graph.ids.length);
  const stretch = (from: number, to: number): CallOptions => ({
    signal,
    onProgress: onProgress && ((fraction) => onProgress(from + (to - from) * fraction)),
  });
  const test = await hideEdges(graph, { hiddenShare, seed, signal });
  if ("unavailable" in test) {
    onProgress?.(1);
    return test;
  }
  const embedding = await test.remaining.embed({ ...settings, ...stretch(0, TRAINING_SHARE) });
  const scores = await scoreLinkTest(test, embedding, stretch(TRAINING_SHARE, 1));
  if ("unavailable" in scores) return scores;
  return {
    ...scores,
    hidden: test.hidden,
    absent: test.absent,
    notes: [...scores.notes, ...embedding.notes],
  };
}

export async function missingLinks(
  graph: Graph,
  embedding: GivenVectors,
  { signal, onProgress, ...given }: MissingLinkOptions = {},
): Promise<Scored<LikelyLinks>> {
  refuseUnknown(given, ["count", "seed"]);
  const { count, seed } = completeScoreSettings(given);
  return attemptOn(graph, embedding, "likelyLinks", { count, seed }, { signal, onProgress });
}
