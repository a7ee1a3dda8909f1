// What runs inside a worker: it caches graphs, and advances jobs in slices.
import { transfer } from "comlink";
import { nextTurn, wasmSource } from "./platform.js";
import type { EdgeList, Generator, Goal, NamedGraph, Progress, WasmJob } from "./wasm/engine.js";
import startEngine, { generate, WasmGraph } from "./wasm/engine.js";
import type { ReadOptions, Remedy, VectorFormat, WrittenFile } from "./wasm/formats.js";

const SLICE_MILLISECONDS = 10;

interface HostedJob {
  job: WasmJob;
  progress: Progress;
  /** Where it is heading. A run stops as soon as this is no longer its own goal. */
  goal?: Goal;
}

export type Reading = { graph: NamedGraph } | { problem: string; remedies: Remedy[] };

export class Service {
  // Every method awaits this one promise first, which keeps calls in the order they were sent.
  readonly #engine = startEngine(wasmSource(new URL("./wasm/engine_bg.wasm", import.meta.url)));
  #formats?: Promise<Formats>;
  readonly #graphs = new Map<number, WasmGraph>();
  readonly #jobs = new Map<number, HostedJob>();

  async addGraph(id: number, edges: EdgeList): Promise<void> {
    await this.#engine;
    this.#graphs.set(id, new WasmGraph(edges));
  }

  async dropGraph(id: number): Promise<void> {
    await this.#engine;
    this.#graphs.get(id)?.free();
    this.#graphs.delete(id);
  }

  async startJob(id: number, graph: number, kind: string, options: unknown): Promise<void> {
    await this.#engine;
    const job = found(this.#graphs.get(graph)).start(kind, options);
    this.#jobs.set(id, { job, progress: { phase: "preparing", steps: 0, fraction: 0 } });
  }

  /** Resolves once the goal is reached or replaced. Without a goal, the job pauses. */
  async run(id: number, goal?: Goal): Promise<Progress> {
    await this.#engine;
    const hosted = found(this.#jobs.get(id));
    hosted.goal = goal;
    while (goal && hosted.goal === goal) {
      const { progress, reached } = hosted.job.advance(goal, SLICE_MILLISECONDS);
      hosted.progress = progress;
      if (reached) break;
      await nextTurn();
    }
    return hosted.progress;
  }

  async progress(id: number): Promise<Progress> {
    await this.#engine;
    return found(this.#jobs.get(id)).progress;
  }

  async snapshot(id: number): Promise<{ progress: Progress; value: unknown }> {
    await this.#engine;
    const { job, progress } = found(this.#jobs.get(id));
    return handOver({ progress, value: job.snapshot() });
  }

  async dropJob(id: number): Promise<void> {
    await this.#engine;
    const hosted = this.#jobs.get(id);
    if (!hosted) return;
    hosted.goal = undefined;
    hosted.job.free();
    this.#jobs.delete(id);
  }

  async memoryBytes(): Promise<number> {
    const modules = [await this.#engine, await this.#formats];
    return modules.reduce((sum, module) => sum + (module?.memory.buffer.byteLength ?? 0), 0);
  }

  async generate(generator: Generator): Promise<NamedGraph> {
    await this.#engine;
    return handOver(generate(generator));
  }

  async readGraph(bytes: Uint8Array, options: ReadOptions): Promise<Reading> {
    const { readGraph } = await this.#loadFormats();
    try {
      return handOver({ graph: readGraph(bytes, options) });
    } catch (error) {
      if (error instanceof WebAssembly.RuntimeError) throw error;
      // A thrown error would lose its remedies on the way to the caller.
      const { message, remedies = [] } = error as Error & { remedies?: Remedy[] };
      return { problem: message, remedies };
    }
  }

  async writeVectors(
    format: VectorFormat,
    ids: readonly string[],
    dimensions: number,
    vectors: Float32Array,
  ): Promise<WrittenFile> {
    const { writeVectors } = await this.#loadFormats();
    return handOver(writeVectors(format, [...ids], dimensions, vectors));
  }

  async writeTable(ids: readonly string[], columns: string[], values: Float64Array): Promise<WrittenFile> {
    const { writeTable } = await this.#loadFormats();
    return handOver(writeTable([...ids], columns, values));
  }

  #loadFormats(): Promise<Formats> {
    this.#formats ??= loadFormats().catch((error: unknown) => {
      this.#formats = undefined;
      throw error;
    });
    return this.#formats;
  }
}

type Formats = Awaited<ReturnType<typeof loadFormats>>;

async function loadFormats() {
  const { default: start, readGraph, writeTable, writeVectors } = await import("./wasm/formats.js");
  const { memory } = await start(wasmSource(new URL("./wasm/formats_bg.wasm", import.meta.url)));
  return { readGraph, writeTable, writeVectors, memory };
}

function found<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("The job is no longer there.");
  return value;
}

/** Marks the value's typed arrays to be moved to the caller rather than copied. */
function handOver<T extends object>(value: T): T {
  const buffers = (part: unknown): ArrayBuffer[] => {
    if (ArrayBuffer.isView(part)) return [part.buffer as ArrayBuffer];
    return typeof part === "object" && part && !Array.isArray(part)
      ? Object.values(part).flatMap(buffers)
      : [];
  };
  return transfer(value, buffers(value));
}
