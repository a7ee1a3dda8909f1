// The settings of the graph neural networks. The page's controls, its links and the library's checks derive from it.

import { completeFrom } from "./checks.js";

import { SETTINGS, type Setting, type ValuesOf } from "./settings.js";

const GRAPHSAGE = ["graphsage"] as const;

const SAMPLE = {
  help: "How many neighbours are drawn. 0 takes them all.",
  default: 0,
  range: [0, 1000],
  slider: [1, 50],
  whole: true,
  methods: GRAPHSAGE,
} as const;

/** `methods` names models. A default here is supervised GraphSAGE's, and `defaultsFor` has the others. */
export const GNN_SETTINGS = {
  model: {
    label: "Model",
    help: "How a node's neighbours reach its vector.",
    choices: { graphsage: "GraphSAGE", deep: "Deep aggregation", features: "Features only" },
    default: "graphsage",
  },
  aggregator: SETTINGS.aggregator,
  depth: { ...SETTINGS.depth, methods: undefined },
  sample1: { ...SAMPLE, label: "Sample at hop 1" },
  sample2: { ...SAMPLE, label: "Sample at hop 2" },
  sample3: { ...SAMPLE, label: "Sample at hop 3" },
  sample4: { ...SAMPLE, label: "Sample at hop 4" },
  hidden: {
    label: "Hidden units",
    help: "The length of the vectors between layers.",
    default: 64,
    range: [1, 1024],
    slider: [2, 256],
    whole: true,
  },
  batchSize: {
    label: "Batch size",
    help: "The nodes of one update. 0 takes them all.",
    default: 0,
    range: [0, 10_000_000],
    slider: [8, 1024],
    whole: true,
  },
  epochs: {
    label: "Epochs",
    help: "How often each training node is seen.",
    default: 200,
    range: [0, 100_000],
    slider: [10, 1000],
    whole: true,
  },
  patience: {
    label: "Patience",
    help: "Stops after this many epochs with no better validation loss. 0 is off.",
    default: 100,
    range: [0, 100_000],
    slider: [5, 200],
    whole: true,
  },
  learningRate: {
    label: "Learning rate",
    symbol: "η",
    help: "Adam's step size.",
    default: 0.01,
    range: [1e-6, 1000],
    slider: [0.001, 1],
  },
  weightDecay: {
    label: "Weight decay",
    symbol: "λ",
    help: "Pulls the weights towards 0.",
    default: 5e-4,
    range: [0, 1],
    slider: [1e-5, 0.1],
  },
  inputDropout: {
    label: "Feature dropout",
    help: "The share of features hidden from each update.",
    default: 0.5,
    range: [0, 0.95],
  },
  dropout: {
    label: "Dropout",
    help: "The share of hidden units hidden from each update.",
    default: 0.5,
    range: [0, 0.95],
  },
  normalise: {
    label: "Unit length",
    help: "Scales each layer's vectors to length 1.",
    choices: { on: "On", off: "Off" },
    default: "off",
  },
  direction: {
    label: "Neighbours",
    help: "Which edges of a directed graph count.",
    choices: { both: "Both ways", in: "Incoming", out: "Outgoing" },
    default: "both",
    methods: ["graphsage", "deep"],
  },
  scaling: {
    label: "Feature scaling",
    help: "Automatic scales word counts by row, and all else by column.",
    choices: { auto: "Automatic", rows: "Rows sum to 1", columns: "Standardise columns", none: "None" },
    default: "auto",
  },
  dimensions: { ...SETTINGS.dimensions, default: 128 },
  window: {
    label: "Window",
    help: "The steps of the walk on which a node meets its pairs.",
    default: 5,
    range: SETTINGS.window.range,
    slider: [1, 10],
    whole: true,
  },
  negatives: { ...SETTINGS.negatives, symbol: "Q", methods: undefined },
  weights: SETTINGS.weights,
  seed: SETTINGS.seed,
} as const satisfies Record<string, Setting>;

export type GnnSettings = ValuesOf<typeof GNN_SETTINGS>;
export type GnnSettingName = keyof GnnSettings;

export const GNN_SETTING_NAMES = Object.keys(GNN_SETTINGS) as GnnSettingName[];

/** These affect only training without labels. */
export const WALK_LOSS_SETTINGS: readonly GnnSettingName[] = ["dimensions", "window", "negatives", "weights"];

/** What the defaults depend on. */
export interface Workload {
  nodes: number;
  /** Of features. */
  columns: number;
  /** The nodes that are learnt from. */
  examples: number;
  supervised: boolean;
}

/** With more examples than this, mini-batches learn in less time. */
const LARGEST_FULL_BATCH = 10_000;

/** With fewer features than this, each is too precious to drop. */
export const MANY_COLUMNS = 50;

function defaultsFor(given: Partial<GnnSettings>, workload: Workload): Partial<GnnSettings> {
  const { nodes, columns, examples, supervised } = workload;
  const isDeep = given.model === "deep";
  // The pool and the LSTM have weights enough to learn a few labelled documents by heart.
  const hasInnerWeights =
    (given.model ?? "graphsage") === "graphsage" && ["pool", "lstm"].includes(given.aggregator ?? "");
  const overfits = hasInnerWeights && supervised && columns >= MANY_COLUMNS && examples < columns;
  const batchSize = given.batchSize ?? (examples > LARGEST_FULL_BATCH && !isDeep ? 512 : 0);
  const batches = batchSize > 0 ? Math.max(1, Math.ceil(examples / batchSize)) : 1;
  const updates = batches > 1 ? 1000 : isDeep ? 300 : supervised ? 200 : 100;
  const dimensions = given.dimensions ?? SETTINGS.dimensions.default({ nodes, method: "graphsage" });
  return {
    batchSize,
    dimensions,
    epochs: Math.min(batches > 1 ? 200 : updates, Math.ceil(updates / batches)),
    ...(batchSize > 0 && { sample1: 10, sample2: 25, sample3: 5, sample4: 5 }),
    ...(overfits && {
      dropout: 0.8,
      inputDropout: 0.8,
      weightDecay: 1e-3,
      sample1: 3,
      sample2: 3,
      sample3: 3,
      sample4: 3,
    }),
    ...(isDeep && { depth: 10 }),
    ...(isDeep && columns >= MANY_COLUMNS && { dropout: 0.8, weightDecay: 5e-3 }),
    ...(!supervised && { normalise: "on", dropout: 0, weightDecay: 0, learningRate: 0.002 }),
    ...(!supervised && { hidden: Math.max(64, dimensions) }),
    ...(columns < MANY_COLUMNS && { inputDropout: 0 }),
  };
}

/** Fills in the defaults. Throws if a given value is not allowed. */
export function completeGnnSettings(given: Partial<GnnSettings>, workload: Workload): GnnSettings {
  const context = { nodes: workload.nodes, method: "graphsage" };
  // First alone, so that a complaint names what was given, and not a default that follows from it.
  completeFrom(GNN_SETTINGS, given, context);
  const chosen = Object.entries(given).filter(([, value]) => value != null);
  return completeFrom(
    GNN_SETTINGS,
    { ...defaultsFor(given, workload), ...Object.fromEntries(chosen) },
    context,
  );
}

/** The sample size at each hop. The fourth stands for deeper ones too. */
export function samplesOf({ depth, sample1, sample2, sample3, sample4 }: GnnSettings): number[] {
  return Array.from({ length: depth }, (_, hop) => [sample1, sample2, sample3][hop] ?? sample4);
}

/** The settings as a script would write them. */
export type NetworkChoices = Partial<Omit<GnnSettings, "normalise">> & {
  normalise?: boolean | GnnSettings["normalise"];
  /** `sample1` to `sample4` at once. */
  samples?: readonly number[];
};

export function settingsOf({ normalise, samples = [], ...given }: NetworkChoices): Partial<GnnSettings> {
  if (!Array.isArray(samples) || samples.length > 4)
    throw new TypeError("samples must list up to 4 sizes, one for each hop from the nearest.");
  return {
    ...Object.fromEntries(samples.map((size, hop) => [`sample${hop + 1}`, size])),
    ...given,
    normalise: typeof normalise === "boolean" ? (normalise ? "on" : "off") : normalise,
  };
}
