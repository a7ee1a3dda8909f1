// Scores for an embedding. Each gives its result, or the reason why it is not defined.
import { type EmbedOptions, type Graph, refuseUnknown } from "./graph.js";
import type { CallOptions, JobKind, Snapshot } from "./job.js";
import type { Jobs } from "./modules.js";
import {
  checkedVectors,
  completeScoreSettings,
  type LabelSource,
  labelsOf,
  partsOf,
  type ScoredVectors,
  type ScoreSettings,
  type SplitSource,
} from "./score-settings.js";
import { completeSettings, objection, SETTING_NAMES, SETTINGS, type Settings } from "./settings.js";
import type { Classification, Clustering, HiddenEdges, Kept, LikelyLinks, LinkScores } from "./wasm/engine.js";

/** `unavailable` says why there is no score, and what to do. */
export type Scored<Result> = Result | { unavailable: string };

type Choices<Name extends keyof ScoreSettings> = Partial<Pick<ScoreSettings, Name | "seed">> & CallOptions;

export interface ScoreOptions extends Choices<"trainShare" | "splits" | "clusters"> {
  labels?: LabelSource;
  /** One split to use in place of the random ones. */
  split?: SplitSource;
  /** Whether modularity counts the edges' weights. */
  weights?: Settings["weights"];
}

export type LinkScoreOptions = EmbedOptions & Choices<"hiddenShare">;
export type MissingLinkOptions = Choices<"count">;

export interface EmbeddingScores {
  classification: Scored<Classification>;
  clustering: Scored<Clustering>;
  neighboursKept: Scored<Kept>;
  rolesKept: Scored<Kept>;
}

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
    if (signal?.aborted || !(error instanceof Error) || /^The (engine|worker)/.test(error.message)) throw error;
    onProgress?.(1);
    return { unavailable: error.message };
  }
  return job.finish(onProgress);
}

export async function scoreClassification(graph: Graph, embedding: ScoredVectors, given: ScoreOptions = {}) {
  const { trainShare, splits: count, seed } = completeScoreSettings(given);
  const splits = { trainShare, count, seed, given: partsOf(graph, given.split) };
  const options = { embedding: checkedVectors(graph, embedding), labels: labelsOf(graph, given.labels), splits };
  return attempt(graph, "classification", options, given);
}

export async function scoreClustering(graph: Graph, embedding: ScoredVectors, given: ScoreOptions = {}) {
  const { clusters, seed } = completeScoreSettings(given);
  const weights = given.weights ?? SETTINGS.weights.default;
  const problem = objection("weights", SETTINGS.weights, weights);
  if (problem) throw new RangeError(problem);
  const options = {
    embedding: checkedVectors(graph, embedding),
    labels: labelsOf(graph, given.labels),
    clusters: clusters || undefined,
    weighted: weights !== "ignore",
    seed,
  };
  return attempt(graph, "clustering", options, given);
}

function keptScore(kind: "neighboursKept" | "rolesKept") {
  return async (graph: Graph, embedding: ScoredVectors, given: ScoreOptions = {}) => {
    const { seed } = completeScoreSettings(given);
    return attempt(graph, kind, { embedding: checkedVectors(graph, embedding), seed }, given);
  };
}

export const scoreNeighboursKept = keptScore("neighboursKept");
export const scoreRolesKept = keptScore("rolesKept");

export async function scoreEmbedding(
  graph: Graph,
  embedding: ScoredVectors,
  { signal, onProgress, ...given }: ScoreOptions = {},
): Promise<EmbeddingScores> {
  refuseUnknown(given, ["labels", "trainShare", "splits", "split", "clusters", "weights", "seed"]);
  const fractions = [0, 0, 0, 0];
  const part = (at: number): ScoreOptions => {
    const report = (fraction: number) => {
      fractions[at] = fraction;
      onProgress?.(fractions.reduce((sum, done) => sum + done) / fractions.length);
    };
    return { ...given, signal, onProgress: onProgress && report };
  };
  const [classification, clustering, neighboursKept, rolesKept] = await Promise.all([
    scoreClassification(graph, embedding, part(0)),
    scoreClustering(graph, embedding, part(1)),
    scoreNeighboursKept(graph, embedding, part(2)),
    scoreRolesKept(graph, embedding, part(3)),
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
  embedding: ScoredVectors,
  call: CallOptions = {},
): Promise<Scored<LinkScores>> {
  const options = { embedding: checkedVectors(remaining, embedding), hidden, absent, seed };
  const scores = await attempt(remaining, "linkScores", options, call);
  return "unavailable" in scores ? scores : { ...scores, notes: [...notes, ...scores.notes] };
}

/** Training takes about this share of the time of `scoreLinks`. */
const TRAINING_SHARE = 0.8;

/** Hides edges, embeds what remains, and scores how well that finds them. */
export async function scoreLinks(
  graph: Graph,
  { signal, onProgress, ...given }: LinkScoreOptions = {},
): Promise<Scored<LinkScores & Pick<LinkTest, "hidden" | "absent">>> {
  refuseUnknown(given, [...SETTING_NAMES, "hiddenShare"]);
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
  return { ...scores, hidden: test.hidden, absent: test.absent, notes: [...scores.notes, ...embedding.notes] };
}

/** The likeliest pairs without an edge, by an embedding of the whole graph. */
export async function missingLinks(
  graph: Graph,
  embedding: ScoredVectors,
  { signal, onProgress, ...given }: MissingLinkOptions = {},
): Promise<Scored<LikelyLinks>> {
  refuseUnknown(given, ["count", "seed"]);
  const { count, seed } = completeScoreSettings(given);
  const options = { embedding: checkedVectors(graph, embedding), count, seed };
  return attempt(graph, "likelyLinks", options, { signal, onProgress });
}
