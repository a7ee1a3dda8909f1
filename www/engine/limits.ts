// Settings that are each allowed can together need more than a wasm module's 4 GB. docs/storage.md lists the limits.
const MOST_VECTOR_NUMBERS = 2 ** 27;
const MOST_WALK_STEPS = 2 ** 28;

interface Sizes {
  dimensions?: number;
  walksPerNode?: number;
  walkLength?: number;
}

/** Throws before anything is allocated. Training streams its walks, so only a list of them is limited. */
export function refuseExcess(nodes: number, kind: string, options: unknown): void {
  const { dimensions = 0, walksPerNode = 0, walkLength = 0 }: Sizes = Object(options);
  refuseProduct({ nodes, dimensions }, MOST_VECTOR_NUMBERS, "Use fewer dimensions.");
  if (kind === "walks")
    refuseProduct({ nodes, walksPerNode, walkLength }, MOST_WALK_STEPS, "Use fewer or shorter walks.");
}

function refuseProduct(factors: Record<string, number>, most: number, advice: string): void {
  if (!(Object.values(factors).reduce((product, factor) => product * factor) > most)) return;
  const figures = Object.values(factors).map((factor) => factor.toLocaleString("en"));
  throw new RangeError(
    `These settings need too much memory: ${Object.keys(factors).join(" × ")} is ${figures.join(" × ")}, and may be at most ${most.toLocaleString("en")}. ${advice}`,
  );
}
