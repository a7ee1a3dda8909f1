// What runs inside a worker: it caches graphs, and advances jobs in slices.

import {
  type JobModule,
  joinThreaded,
  loadEngine,
  loadFormats,
  loadThreaded,
  loadWriters,
  memoryBytes,
  moduleOf,
  type Shared,
  shareThreaded,
} from "./modules.js";
import { nextTurn } from "./platform.js";
import { freeCopies, handOver } from "./transfers.js";
import type { EdgeList, Generator, Goal, NamedGraph, Progress, WasmGraph, WasmJob } from "./wasm/engine.js";
import type { Reading, ReadOptions } from "./wasm/formats.js";
import type { Export, Written } from "./wasm/writers.js";

const SLICE_MILLISECONDS = 10;

interface HostedJob {
  job: WasmJob;
  progress: Progress;
  /** Where it is heading. A run stops as soon as this is no longer its own goal. */
  goal?: Goal;
}

export class Service {
  /** A graph is built in each module that is asked to work on it. */
  readonly #graphs = new Map<number, { edges: EdgeList; built: Map<JobModule, Promise<WasmGraph>> }>();
  /** Every call about a job awaits its one promise first, which keeps them in the order they were sent. */
  readonly #jobs = new Map<number, Promise<HostedJob>>();
  #rest?: { over: Promise<void>; end(): void };

  #moduleOf = moduleOf;

  /** From now on every job here runs in shared memory, on one thread until `lead` is called. */
  share(): Promise<Shared> {
    this.#moduleOf = () => loadThreaded;
    return shareThreaded();
  }

  /** Gives this worker over to another's pool. It answers nothing afterwards. */
  async follow(shared: Shared): Promise<void> {
    const serve = await joinThreaded(shared);
    setTimeout(serve);
  }

  async lead(followers: number): Promise<void> {
    (await loadThreaded()).lead(followers);
  }

  rest(shouldRest: boolean): void {
    this.#rest?.end();
    let end = () => {};
    const over = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#rest = shouldRest ? { over, end } : undefined;
  }

  addGraph(id: number, edges: EdgeList): void {
    this.#graphs.set(id, { edges, built: new Map() });
  }

  async dropGraph(id: number): Promise<void> {
    const { built } = found(this.#graphs.get(id));
    this.#graphs.delete(id);
    await Promise.all(Array.from(built.values(), async (graph) => (await graph).free()));
  }

  async startJob(id: number, graph: number, kind: string, options: unknown): Promise<void> {
    const [{ edges, built }, load] = [found(this.#graphs.get(graph)), this.#moduleOf(kind)];
    const building = built.get(load) ?? load().then(({ WasmGraph }) => new WasmGraph(edges));
    built.set(load, building);
    const progress: Progress = { phase: "preparing", steps: 0, fraction: 0 };
    const starting = building.then((graph) => ({ job: graph.start(kind, options), progress }));
    this.#jobs.set(id, starting);
    await starting;
    freeCopies(options);
  }

  /** Resolves once the goal is reached or replaced. Without a goal, the job pauses. */
  async run(id: number, goal?: Goal): Promise<Progress> {
    const hosted = await found(this.#jobs.get(id));
    hosted.goal = goal;
    while (goal && hosted.goal === goal) {
      if (this.#rest) {
        await this.#rest.over;
        continue;
      }
      const { progress, reached } = hosted.job.advance(goal, SLICE_MILLISECONDS);
      hosted.progress = progress;
      if (reached) break;
      await nextTurn();
    }
    return hosted.progress;
  }

  async progress(id: number): Promise<Progress> {
    return (await found(this.#jobs.get(id))).progress;
  }

  async snapshot(id: number): Promise<{ progress: Progress; value: unknown }> {
    const { job, progress } = await found(this.#jobs.get(id));
    return handOver({ progress, value: job.snapshot() });
  }

  async dropJob(id: number): Promise<void> {
    const starting = found(this.#jobs.get(id));
    this.#jobs.delete(id);
    const hosted = await starting;
    hosted.goal = undefined;
    hosted.job.free();
  }

  memoryBytes(): number {
    return memoryBytes();
  }

  async generate(generator: Generator): Promise<NamedGraph> {
    return handOver((await loadEngine()).generate(generator));
  }

  async readGraph(contents: Uint8Array[], own: ReadOptions[], options: ReadOptions): Promise<Reading> {
    return handOver((await loadFormats()).readGraph(contents, own, options));
  }

  async joinTable(graph: NamedGraph, bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
    return handOver((await loadFormats()).joinTable(graph, bytes, options));
  }

  async write(contents: Export): Promise<Written> {
    return handOver((await loadWriters()).write(contents));
  }
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("The job is no longer there.");
  return value;
}
