// Owns the workers. They hold nothing that cannot be sent again, so any of them can be replaced.
import { type Remote, wrap } from "comlink";
import { coreCount, hasSimd, startThread, type Thread } from "./platform.js";
import type { Service } from "./service.js";
import { threadCount, useThreads } from "./threads.js";
import type { EdgeList } from "./wasm/engine.js";

/** Two at least, so that a question about a job needn't wait behind the job. */
export const POOL_SIZE = Math.min(4, Math.max(2, coreCount()));
const CACHED_GRAPHS = 3;
/**
 * Wasm memory never shrinks, so an idle worker that has grown past this is replaced. The one with threads has
 * only long jobs, beside which starting again costs little.
 */
const LARGE_MEMORY_BYTES = { pool: 128 * 2 ** 20, team: 64 * 2 ** 20 };

const NO_SIMD =
  "This browser cannot run WebAssembly with SIMD, which Walkscope computes with. Use a current Chrome, Edge, Firefox or Safari, with WebAssembly allowed.";

/** A worker has died, or run out of memory. Its jobs are gone, and can be started again. */
export class EngineError extends Error {}

const RETIRED = new EngineError("The worker was replaced.");

const workers = new Set<EngineWorker>();
let lastId = 0;
export let isResting = false;

/** While they rest, no job advances. Each then goes on from where it was. */
export function restWorkers(shouldRest: boolean): void {
  isResting = shouldRest;
  for (const worker of workers) worker.send((service) => service.rest(shouldRest));
}

/** Frees the memory that earlier jobs have left in workers, before one that needs much. */
export function retireIdleWorkers(): void {
  for (const worker of workers) worker.retire();
}

export function newId(): number {
  return ++lastId;
}

/** The least busy worker, leased until its `release` is called. */
export function leaseWorker(): EngineWorker {
  if (workers.size === 0 && !hasSimd()) throw new Error(NO_SIMD);
  const pool = [...workers].filter(({ threads }) => threads === 1).sort((a, b) => a.load - b.load);
  const [calmest] = pool;
  return (!calmest || (calmest.load > 0 && pool.length < POOL_SIZE) ? new EngineWorker(1) : calmest).lease();
}

/**
 * The one worker with threads, unless it already has a job of this kind. Several runs at once, as in a
 * grid, get further on a worker each.
 */
export function leaseTeam(kind: string): EngineWorker | undefined {
  if (!hasSimd()) return undefined;
  const team = [...workers].find(({ threads }) => threads > 1);
  if (team?.threads === threadCount()) return team.kinds.has(kind) ? undefined : team.lease(kind);
  return !team || team.retire() ? new EngineWorker(threadCount()).lease(kind) : undefined;
}

/** One call that is not about a graph. */
export async function callEngine<T>(call: (service: Remote<Service>) => Promise<T>): Promise<T> {
  const worker = leaseWorker();
  try {
    return await worker.call(call);
  } finally {
    worker.release();
  }
}

export class EngineWorker {
  readonly threads: number;
  /** On the worker with threads, the kinds of job that it has. */
  readonly kinds = new Set<string>();
  /** The one that takes the calls, and then its followers. The death of any ends them all. */
  readonly #threads: Thread[] = [];
  readonly #thread = this.#startThread();
  readonly #service = wrap<Service>(this.#thread.endpoint);
  /** The least recently used first. */
  readonly #graphs = new Map<EdgeList, number>();
  readonly #pending = new Set<(error: Error) => void>();
  #leases = 0;
  #death?: Error;

  constructor(threads: number) {
    this.threads = threads;
    workers.add(this);
    if (threads > 1)
      this.call((service) => this.#recruit(service)).catch((error) => error === RETIRED || useThreads(1));
    if (isResting) this.send((service) => service.rest(true));
  }

  get load(): number {
    return this.#leases;
  }

  call<T>(call: (service: Remote<Service>) => Promise<T>): Promise<T> {
    if (this.#death) return Promise.reject(this.#death);
    return new Promise((resolve, reject) => {
      this.#pending.add(reject);
      this.#thread.keepAlive(true);
      call(this.#service)
        .then(resolve, (error: Error) => {
          // After a trap or a failed download, the wasm instance cannot be used again.
          if (error.name === "Error") reject(error);
          else this.#end(explainCrash(error));
        })
        .finally(() => {
          this.#pending.delete(reject);
          this.#thread.keepAlive(this.#pending.size > 0);
        });
    });
  }

  /** A call whose failure matters only to the calls that follow it, which then fail too. */
  send(call: (service: Remote<Service>) => Promise<unknown>): void {
    this.call(call).catch(() => {});
  }

  /** The graph's id in this worker, which is sent the graph if it doesn't have it. */
  cache(edges: EdgeList): number {
    const id = this.#graphs.get(edges) ?? newId();
    if (!this.#graphs.delete(edges)) this.send((service) => service.addGraph(id, edges));
    this.#graphs.set(edges, id);
    for (const [oldest, oldestId] of [...this.#graphs].slice(0, -CACHED_GRAPHS)) {
      this.#graphs.delete(oldest);
      this.send((service) => service.dropGraph(oldestId));
    }
    return id;
  }

  lease(kind?: string): this {
    this.#leases++;
    if (kind) this.kinds.add(kind);
    return this;
  }

  release(kind?: string): void {
    this.#leases--;
    if (kind) this.kinds.delete(kind);
    if (this.load > 0) return;
    const most = LARGE_MEMORY_BYTES[this.threads > 1 ? "team" : "pool"];
    this.send(async (service) => (await service.memoryBytes()) > most && this.retire());
  }

  /** Ends it if it is idle, and says whether it was. */
  retire(): boolean {
    if (this.load === 0) this.#end(RETIRED);
    return this.load === 0;
  }

  #startThread(): Thread {
    const thread = startThread((cause) => this.#end(new EngineError(`The engine stopped: ${cause}.`)));
    this.#threads.push(thread);
    return thread;
  }

  /** Jobs don't wait for the followers, whose arrival changes no result. If it fails, later jobs go without. */
  async #recruit(service: Remote<Service>): Promise<void> {
    const followers = Array.from({ length: this.threads - 1 }, () => this.#startThread());
    const services = followers.map(({ endpoint }) => wrap<Service>(endpoint));
    for (const follower of followers) follower.keepAlive(false);
    const shared = await service.share();
    await Promise.all(services.map((follower) => follower.follow(shared)));
    await service.lead(followers.length);
  }

  #end(death: Error): void {
    this.#death ??= death;
    workers.delete(this);
    for (const thread of this.#threads) thread.stop();
    for (const reject of this.#pending) reject(this.#death);
  }
}

function explainCrash({ name, message }: Error): Error {
  return new EngineError(
    ["RuntimeError", "RangeError", "DataCloneError"].includes(name)
      ? "The engine stopped, most likely for lack of memory. Try fewer dimensions, fewer walks or a smaller graph."
      : `The engine could not run: ${message.replace(/\.$/, "")}.`,
  );
}
