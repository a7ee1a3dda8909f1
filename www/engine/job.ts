import type { Remote } from "comlink";
import { refuseExcess } from "./limits.js";
import type { Jobs } from "./modules.js";
import { type EngineWorker, isResting, leaseTeam, leaseWorker, newId } from "./scheduler.js";
import type { Service } from "./service.js";
import { gainsFromThreads } from "./threads.js";
import { withCopies } from "./transfers.js";
import type { EdgeList, Goal, Progress } from "./wasm/engine.js";

const REPORT_MILLISECONDS = 50;

/** These aren't sent the graph, which could cost more than their own work. A test holds the list to `jobs!`. */
export const GRAPHLESS = new Set<JobKind>([
  "checkModel",
  "classification",
  "contrast",
  "disparity",
  "nearest",
  "neighbourChanges",
  "pca",
  "trustworthiness",
  "tsne",
  "umap",
]);
export const NO_EDGES: EdgeList = {
  nodes: 0,
  directed: false,
  sources: new Uint32Array(),
  targets: new Uint32Array(),
  weights: new Float64Array(),
};

export type JobKind = keyof Jobs;
export type Snapshot<Kind extends JobKind> = Jobs[Kind]["snapshot"];

export interface CallOptions {
  /** Aborting it stops the work, and rejects the call with the signal's reason. */
  signal?: AbortSignal;
  /** Called now and then with the share that is done, and at last with 1. */
  onProgress?: (fraction: number) => void;
}

/** A computation in a worker. It starts paused, and holds memory until it is finished or cancelled. */
export class Job<Kind extends JobKind> {
  readonly #id = newId();
  readonly #worker: EngineWorker;
  readonly #kind: Kind;
  readonly #lifetime = new AbortController();
  readonly #started: Promise<void>;

  constructor(edges: EdgeList, kind: Kind, options: Jobs[Kind]["options"], signal?: AbortSignal) {
    // Before the lease, which nothing would release after a throw.
    if (signal && !signal.addEventListener)
      throw new TypeError("signal must be an AbortSignal, such as an AbortController's `signal`.");
    refuseExcess(edges.nodes, kind, options);
    const sent = withCopies(options);
    const team = gainsFromThreads(edges, kind, options) ? leaseTeam(kind) : undefined;
    this.#worker = team ?? leaseWorker();
    this.#kind = kind;
    const graph = this.#worker.cache(GRAPHLESS.has(kind) ? NO_EDGES : edges);
    this.#started = this.#worker.call((service) => service.startJob(this.#id, graph, kind, sent));
    this.#started.catch((error: unknown) => this.cancel(error));
    if (signal?.aborted) this.cancel(signal.reason);
    signal?.addEventListener("abort", () => this.cancel(signal.reason), { signal: this.#lifetime.signal });
  }

  /** Works until the goal is reached, or until `pause` or another `run` replaces it. */
  run(goal: Goal = { fraction: 1 }): Promise<Progress> {
    return this.#call((service) => service.run(this.#id, goal));
  }

  pause(): Promise<Progress> {
    return this.#call((service) => service.run(this.#id));
  }

  progress(): Promise<Progress> {
    return this.#call((service) => service.progress(this.#id));
  }

  /** The state so far, and the moment that it belongs to. */
  snapshot(): Promise<{ progress: Progress; value: Snapshot<Kind> }> {
    return this.#call((service) => service.snapshot(this.#id)) as ReturnType<typeof this.snapshot>;
  }

  /** Runs to the end, frees the job and gives its result. */
  async finish(onProgress?: CallOptions["onProgress"]): Promise<Snapshot<Kind>> {
    const report = () =>
      this.progress()
        .then(({ fraction }) => onProgress?.(fraction))
        .catch((error: unknown) => this.cancel(error));
    const timer = onProgress && setInterval(() => isResting || report(), REPORT_MILLISECONDS);
    try {
      onProgress?.(0);
      await this.run();
      clearInterval(timer);
      const { value } = await this.snapshot();
      onProgress?.(1);
      return value;
    } finally {
      clearInterval(timer);
      this.cancel();
    }
  }

  /** Frees the job. Its pending and later calls reject, with an AbortError unless a reason is given. */
  cancel(reason?: unknown): void {
    if (this.#lifetime.signal.aborted) return;
    this.#lifetime.abort(reason);
    this.#worker.send((service) => service.dropJob(this.#id));
    this.#worker.release(this.#kind);
  }

  #call<T>(call: (service: Remote<Service>) => Promise<T>): Promise<T> {
    const { signal } = this.#lifetime;
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const abort = () => reject(signal.reason);
      signal.addEventListener("abort", abort);
      Promise.all([this.#started, this.#worker.call(call)])
        .then(([, result]) => resolve(result), reject)
        .finally(() => signal.removeEventListener("abort", abort));
    });
  }
}
