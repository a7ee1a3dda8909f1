// The one table of settings. The page's controls, its links and the library's checks all derive from it.

/** What a default may depend on. */
export interface Context {
  nodes: number;
  method: string;
}

interface Described<Value> {
  label: string;
  /** The paper's symbol. */
  symbol?: string;
  help: string;
  default: Value | ((context: Context) => Value);
  /** The methods that it affects, if not all. */
  methods?: readonly string[];
}

export interface NumberSetting extends Described<number> {
  range: readonly [number, number];
  /** The useful part of the range, on a logarithmic scale. A typed value may lie outside it. */
  slider?: readonly [number, number];
  whole?: boolean;
}

interface ChoiceSetting extends Described<string> {
  /** Each value with its name on screen. */
  choices: Readonly<Record<string, string>>;
}

export type Setting = NumberSetting | ChoiceSetting;

/** Below this many nodes the papers' long walks and wide windows see the whole graph at once. */
const SMALL_GRAPH = 200;

/** The edges that LINE draws, by default. */
export const SAMPLES_PER_NODE = 1000;

function bySize(small: number, node2vec: number, deepwalk = node2vec): (context: Context) => number {
  return ({ nodes, method }) => (nodes < SMALL_GRAPH ? small : method === "deepwalk" ? deepwalk : node2vec);
}

const WALKERS = ["node2vec", "deepwalk"] as const;
const BIAS = { default: 1, range: [1e-6, 1e6], slider: [1 / 16, 16], methods: ["node2vec"] } as const;

export const SETTINGS = {
  method: {
    label: "Method",
    help: "How the vectors are learned.",
    choices: { node2vec: "node2vec", deepwalk: "DeepWalk", line: "LINE", graphsage: "GraphSAGE" },
    default: "node2vec",
  },
  p: { ...BIAS, label: "Return", symbol: "p", help: "Low p steps back more often." },
  q: { ...BIAS, label: "In-out", symbol: "q", help: "Low q moves out; high q stays close." },
  order: {
    label: "Order",
    help: "First: joined nodes are alike. Second: nodes with the same neighbours are.",
    choices: { first: "First", second: "Second", both: "Both" },
    default: "both",
    methods: ["line"],
  },
  twoHop: {
    label: "Two-hop fill",
    help: "Tops up a node with fewer neighbours than this. 0 is off.",
    default: 0,
    range: [0, 1000],
    slider: [1, 50],
    whole: true,
    methods: ["line"],
  },
  aggregator: {
    label: "Aggregator",
    help: "How the neighbours' vectors become one.",
    choices: { mean: "Mean", gcn: "Mean including self (GCN)", pool: "Max pooling", lstm: "LSTM" },
    default: "mean",
    methods: ["graphsage"],
  },
  depth: {
    label: "Depth",
    symbol: "K",
    help: "How many hops a node sees.",
    default: 2,
    range: [1, 32],
    slider: [1, 4],
    whole: true,
    methods: ["graphsage"],
  },
  seed: {
    label: "Seed",
    help: "Same seed, same numbers.",
    default: 1,
    range: [0, 2 ** 32 - 1],
    whole: true,
  },
  dimensions: {
    label: "Dimensions",
    symbol: "d",
    help: "How many numbers describe a node.",
    default: bySize(16, 128),
    range: [1, 1024],
    slider: [2, 256],
    whole: true,
  },
  walksPerNode: {
    label: "Walks per node",
    symbol: "r",
    help: "More walks, less noise, more time.",
    default: bySize(40, 10, 80),
    range: [1, 1_000_000],
    slider: [1, 200],
    whole: true,
    methods: WALKERS,
  },
  walkLength: {
    label: "Walk length",
    symbol: "l",
    help: "The nodes in a walk, the first included.",
    default: bySize(10, 80, 40),
    range: [1, 1_000_000],
    slider: [2, 200],
    whole: true,
    methods: WALKERS,
  },
  window: {
    label: "Window",
    symbol: "k",
    help: "How far apart a pair can be in a walk.",
    default: bySize(5, 10),
    range: [1, 1000],
    slider: [1, 20],
    whole: true,
    methods: [...WALKERS, "graphsage"],
  },
  samples: {
    label: "Edges drawn",
    symbol: "T",
    help: "For each order. More take longer.",
    default: ({ nodes }) => Math.min(4e9, Math.max(20_000, SAMPLES_PER_NODE * nodes)),
    range: [1, 4e9],
    slider: [1000, 1e8],
    whole: true,
    methods: ["line"],
  },
  negatives: {
    label: "Negatives",
    help: "Random nodes pushed away for each pair.",
    default: 5,
    range: [1, 100],
    slider: [1, 20],
    whole: true,
    methods: ["node2vec", "line", "graphsage"],
  },
  learningRate: {
    label: "Learning rate",
    symbol: "η",
    help: "The size of the first steps.",
    default: 0.025,
    range: [1e-6, 1],
    slider: [0.002, 0.2],
  },
  epochs: {
    label: "Epochs",
    help: "How often training goes through its examples.",
    default: 1,
    range: [1, 1000],
    slider: [1, 200],
    whole: true,
    methods: [...WALKERS, "graphsage"],
  },
  weights: {
    label: "Edge weights",
    help: "A heavier edge is taken more often.",
    choices: { strength: "Use", ignore: "Ignore" },
    default: "strength",
  },
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof SETTINGS;

/** The values that a table of settings describes. */
export type ValuesOf<Table> = {
  [Name in keyof Table]: Table[Name] extends { choices: infer Choices } ? keyof Choices : number;
};

export type Settings = ValuesOf<typeof SETTINGS>;

export const SETTING_NAMES = Object.keys(SETTINGS) as SettingName[];

export function appliesTo(method: string, name: SettingName): boolean {
  const setting: Setting = SETTINGS[name];
  return setting.methods?.includes(method) ?? true;
}

/** Why a setting cannot have this value, or nothing if it can. */
export function objection(name: string, setting: Setting, value: unknown): string | undefined {
  const given = typeof value === "string" ? JSON.stringify(value) : String(value);
  if ("choices" in setting) {
    const choices = Object.keys(setting.choices);
    if (choices.some((choice) => choice === value)) return undefined;
    return `${name} must be ${choices.map((choice) => `"${choice}"`).join(" or ")}, not ${given}.`;
  }
  const [least, most] = setting.range;
  const isInRange = typeof value === "number" && value >= least && value <= most;
  if (isInRange && (!setting.whole || Number.isInteger(value))) return undefined;
  return `${name} must be a ${setting.whole ? "whole " : ""}number from ${least} to ${most}, not ${given}.`;
}
