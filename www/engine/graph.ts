import { type GivenVectors, refuseUnknown } from "./checks.js";
import { embed, NETWORK_EXTRAS, type NetworkExtras, type NodeEmbedding } from "./embedding.js";
import type { ClassifyOptions, Prediction, PredictOptions, TrainedClassifier } from "./gnn.js";
import { type CallOptions, Job, type JobKind } from "./job.js";
import { MEASURE_CHOICES, type MeasureChoices, measureRequest } from "./measures.js";
import type { Jobs } from "./modules.js";
import { columnOf, textsOf } from "./node-data.js";
import { type GraphSource, joinTable } from "./open.js";
import { type NodePicture, type ProjectOptions, project } from "./projections.js";
import { completeSettings, walkRequest } from "./requests.js";
import { splitWalks } from "./results.js";
import {
  type EmbeddingScores,
  type LinkPrediction,
  type LinkScoreOptions,
  type MissingLinkOptions,
  missingLinks,
  type Scored,
  type ScoreOptions,
  scoreEmbedding,
  scoreLinks,
} from "./scores.js";
import { SETTING_NAMES, type Settings } from "./settings.js";
import type { Column, EdgeList, MeasureName, NamedGraph, NodeData } from "./wasm/engine.js";
import type { ImportReport, ReadOptions } from "./wasm/formats.js";
import type { Model } from "./wasm/gnn.js";
import type { LikelyLinks } from "./wasm/scores.js";
import type { GraphFormat, VectorFormat } from "./wasm/writers.js";
import type {
  TableColumns,
  WritableVectors,
  WriteGraphOptions,
  WriteOptions,
  WrittenFile,
  WrittenWalks,
} from "./writing.js";

/** Loaded on first use, since the page's first picture doesn't need them. */
const writers = () => import("./writing.js");
const networks = () => import("./gnn.js");

export const WALK_SETTINGS = ["p", "q", "walksPerNode", "walkLength", "weights", "seed"] as const;

export type WalksOptions = Partial<Pick<Settings, (typeof WALK_SETTINGS)[number]>> & CallOptions;
export type EmbedOptions = Partial<Settings> &
  NetworkExtras &
  CallOptions & {
    /** A result of `embed` on an earlier version of this graph, to go on from. Nodes are matched by id. */
    continueFrom?: NodeEmbedding;
  };
export type MeasureCallOptions = MeasureChoices & CallOptions;

export interface NodeScores {
  /** A score for each node, in the order of `ids`. */
  values: Float64Array;
  /** Where the measure is undefined or not unique, and what is given instead. */
  notes: string[];
}

export interface Summary {
  nodes: number;
  edges: number;
  directed: boolean;
  weighted: boolean;
  /** How the graph was read: what was merged, left out or assumed. */
  notes: string[];
}

/** One revision of a graph. It never changes, and it holds nothing that needs freeing. */
export class Graph {
  /** Unique. Every result has a row for each, in this order. */
  readonly ids: readonly string[];
  readonly edges: EdgeList;
  /** The nodes' columns, features and positions. */
  readonly data: NodeData;
  /** The edges' attributes, with a row for each edge. */
  readonly edgeColumns: readonly Column[];
  /** How it was read, if it came from a file. */
  readonly report?: ImportReport;
  /** What to call each node: its name where it has one, or else its id. */
  readonly names: readonly string[];
  /** Each node's class, where the graph has classes. */
  readonly labels?: readonly string[];
  readonly #notes: readonly string[];

  constructor({ ids, edges, data, edgeColumns = [], notes }: NamedGraph, report?: ImportReport) {
    const [names, labels] = [columnOf(data, data.roles.names), columnOf(data, data.roles.labels)];
    this.ids = ids;
    this.edges = edges;
    this.data = data;
    this.edgeColumns = edgeColumns;
    this.report = report;
    this.names = names ? textsOf(names).map((name, node) => name || ids[node]) : ids;
    this.labels = labels && textsOf(labels);
    this.#notes = notes;
  }

  summary(): Summary {
    const { nodes, sources, directed, weights } = this.edges;
    return { nodes, edges: sources.length, directed, weighted: weights.length > 0, notes: [...this.#notes] };
  }

  /** The same nodes, joined by other edges. */
  withEdges(edges: EdgeList): Graph {
    return new Graph({ ids: this.ids as string[], edges, data: this.data, notes: [] });
  }

  /** The same graph, with what a node table says of its nodes. Its report is the last of `report.tables`. */
  withTable(contents: GraphSource, options: ReadOptions = {}): Promise<Graph> {
    return joinTable(this, contents, options);
  }

  /** A paused job, to be stepped and watched. Aborting the signal cancels it. */
  start<Kind extends JobKind>(kind: Kind, options: Jobs[Kind]["options"], signal?: AbortSignal): Job<Kind> {
    return new Job(this.edges, kind, options, signal);
  }

  async measure(
    name: MeasureName,
    { signal, onProgress, ...given }: MeasureCallOptions = {},
  ): Promise<NodeScores> {
    refuseUnknown(given, MEASURE_CHOICES);
    const { request, normalized, unused } = measureRequest(name, given, this.ids);
    const { values, raw, notes } = await this.start("measure", request, signal).finish(onProgress);
    return { values: normalized ? values : raw, notes: [...unused, ...notes] };
  }

  /** The walks that `embed` trains on, each as indices into `ids`. */
  async walks({ signal, onProgress, ...given }: WalksOptions = {}): Promise<Uint32Array[]> {
    refuseUnknown(given, WALK_SETTINGS);
    const request = walkRequest(completeSettings(given, this.edges.nodes));
    return splitWalks(await this.start("walks", request, signal).finish(onProgress));
  }

  async embed({ signal, onProgress, continueFrom, ...given }: EmbedOptions = {}): Promise<NodeEmbedding> {
    refuseUnknown(given, [...SETTING_NAMES, "continueFrom", ...NETWORK_EXTRAS]);
    return embed(this, given, { signal, onProgress }, continueFrom);
  }

  /** Trains a graph neural network on the labelled nodes, and predicts every node's class. */
  async classify<Label extends string | readonly string[] = string>(
    options?: ClassifyOptions<Label>,
  ): Promise<TrainedClassifier<Label>> {
    return (await networks()).classify(this, options);
  }

  /** A trained model's vectors and classes for this graph, which it need never have seen. */
  async predict(model: Model, options?: PredictOptions): Promise<Prediction> {
    return (await networks()).applyModel(this, model, options);
  }

  /** An embedding on a plane, and how well that keeps its neighbours. */
  project(embedding: GivenVectors, options?: ProjectOptions): Promise<NodePicture> {
    return project(this, embedding, options);
  }

  /** Classification, clusters, neighbours kept and roles kept, each beside its baseline. */
  score(embedding: GivenVectors, options?: ScoreOptions): Promise<EmbeddingScores> {
    return scoreEmbedding(this, embedding, options);
  }

  /** Hides edges, embeds what remains, and scores how well that finds them. */
  scoreLinks(options?: LinkScoreOptions): Promise<Scored<LinkPrediction>> {
    return scoreLinks(this, options);
  }

  /** The likeliest pairs without an edge, by an embedding of the whole graph. */
  missingLinks(embedding: GivenVectors, options?: MissingLinkOptions): Promise<Scored<LikelyLinks>> {
    return missingLinks(this, embedding, options);
  }

  /** An embedding as a file. Its notes name any ids that the format could not hold as they are. */
  async write(
    embedding: WritableVectors,
    format: VectorFormat,
    options?: WriteOptions,
  ): Promise<WrittenFile> {
    return (await writers()).writeVectors(this, embedding, format, options);
  }

  /** The walks that `embed` trains on, as lines of ids. */
  async writeWalks(options?: WalksOptions & WriteOptions): Promise<WrittenWalks> {
    return (await writers()).writeWalks(this, options);
  }

  /** CSV with a row for each node: its id, and its value in each column. */
  async writeTable(columns: TableColumns, options?: WriteOptions): Promise<WrittenFile> {
    return (await writers()).writeTable(columns, { ...options, ids: this.ids });
  }

  /** What `project` gave, as CSV with the columns id, x and y. */
  async writeProjection(
    picture: Pick<NodePicture, "positions">,
    options?: WriteOptions,
  ): Promise<WrittenFile> {
    return (await writers()).writeProjection(this, picture, options);
  }

  /** The graph itself, with its attributes and any further columns. */
  async writeGraph(format: GraphFormat, options?: WriteGraphOptions): Promise<WrittenFile> {
    return (await writers()).writeGraph(this, format, options);
  }
}
