// A network in training: it follows the settings, the transport and the link.

import { computed, signal } from "@preact/signals";
import type { Graph } from "../../engine/graph.js";
import { retireIdleWorkers } from "../../engine/scheduler.js";
import type { Progress } from "../../engine/wasm/engine.js";
import { awaitWork, isAwaited } from "../../exports/waiting.js";
import { holdAndPace } from "../../state/held-run.js";
import { isLayingOut } from "../../state/structure.js";
import { blame, keepCurrent, until } from "../../state/tasks.js";
import { prefersStillness } from "../../state/theme.js";
import { speed } from "../../state/view.js";
import { graph, graphSignal, isLarge, lineage } from "../../state/workspace.js";
import { framesOf, isLagging, type RunFrame } from "./frames.js";
import { painted } from "./painted.js";
import type { Request, Setup } from "./setup.js";

/** How long Play takes over a run at speed 1, unless the run needs longer. */
const PLAY_SECONDS = 6;

export class Run {
  readonly setup: Setup;
  /** After a change of settings it is the old run's, until the new run has one. */
  readonly frame = graphSignal<RunFrame | undefined>(undefined);
  readonly current = computed(() =>
    this.frame.value?.request === this.setup.request.value ? this.frame.value : undefined,
  );
  readonly finished = computed(() =>
    this.current.value?.progress.phase === "finished" && !this.hold.value ? this.current.value : undefined,
  );
  /** The frame at which it has finished, or is held. */
  readonly resting = computed(() => {
    const [frame, hold] = [this.current.value, this.hold.value];
    return hold ? (frame?.progress.steps === hold.step ? frame : undefined) : this.finished.value;
  });
  readonly hasFailed = computed(
    () => this.#failed.value !== undefined && this.#failed.value === this.setup.request.value,
  );
  readonly isPlaying = computed(
    () => !this.hold.value && !this.finished.value && !this.hasFailed.value && !!this.setup.request.value,
  );
  /** How far the job has come. On a large graph, frames are too far apart to tell. */
  readonly advance = signal<Progress>();
  /** Where training is held, if it is. The step is missing until the engine has said where it stopped. */
  readonly hold = computed(() =>
    (this.#held.value?.request ?? this.setup.request.value) === this.setup.request.value
      ? this.#held.value
      : undefined,
  );
  /** A hold that was made while there was nothing to train on is for the next run. */
  readonly #held = signal<{ request?: Request; step?: number }>();
  readonly #failed = signal<Request>();

  #isHurried = false;

  constructor(setup: Setup) {
    this.setup = setup;
  }

  holdAt(step?: number): void {
    this.#isHurried = false;
    this.#held.value = { request: this.setup.request.peek(), step };
  }

  release(): void {
    this.#held.value = undefined;
  }

  /** A finished run is played again from its start. */
  async play(): Promise<void> {
    if (this.finished.peek()) {
      this.holdAt(0);
      await until(() => this.hold.value?.step !== 0 || this.current.value?.progress.steps === 0);
    }
    this.release();
  }

  /** Finishes training at full speed, whichever view is shown. */
  async result(): Promise<RunFrame> {
    const asked = this.setup.request.peek();
    this.release();
    await awaitWork(
      this.setup.model,
      () =>
        !asked || this.setup.request.value !== asked || Boolean(this.finished.value) || this.hasFailed.value,
    );
    const frame = this.finished.peek();
    if (frame && frame.request === asked && !frame.state.diverged) return frame;
    throw new Error("Nothing was exported, as training failed or a setting changed before it ended.");
  }

  follow(isWanted: () => boolean): void {
    let last: { lineage: symbol; paint: unknown } | undefined;
    keepCurrent(async (signal) => {
      const [trained, request] = [graph.value, this.setup.request.value];
      this.#failed.value = undefined;
      if (!request) return;
      // A run goes on when the user looks elsewhere, but none starts there.
      await until(() => isWanted() || isAwaited(this.setup.model), signal);
      signal.throwIfAborted();
      // A changed setting glides to its result. A new graph or fresh paint is there to be watched.
      this.#isHurried =
        prefersStillness || (last?.lineage === lineage.peek() && last.paint === painted.peek());
      last = { lineage: lineage.peek(), paint: painted.peek() };
      try {
        // The two would halve each other's speed.
        if (isLarge.peek()) await until(() => !isLayingOut.value, signal);
        if (isLarge.peek() && !this.frame.peek()) retireIdleWorkers();
        for (;;) await this.#train(trained, request, signal);
      } catch (error) {
        if (signal.aborted) return;
        this.#failed.value = request;
        blame(error, signal);
      }
    });
  }

  /** One job. It returns when the job has to start again, for a hold at an earlier step. */
  async #train(trained: Graph, request: Request, signal: AbortSignal): Promise<void> {
    const job = trained.start("trainNetwork", request.options, signal);
    this.advance.value = undefined;
    const last = await holdAndPace(
      job,
      {
        hold: this.hold,
        settle: (step) => {
          this.#held.value = step === undefined ? undefined : { request, step };
        },
        seconds: (done) => (this.#isHurried || isAwaited(this.setup.model) ? 0 : secondsAt(done)),
        take: framesOf(job, trained, request, signal),
        lags: isLagging,
        show: (frame, isDue) => {
          if (frame.progress.phase !== "preparing" && isDue()) this.frame.value = frame;
        },
        onProgress: (progress) => {
          this.advance.value = progress;
        },
      },
      signal,
    );
    if (!last) return;
    if (last.state.diverged) blame(last.state.notes.at(-1), signal);
    await until(() => this.hold.value !== undefined, signal);
  }
}

/** Most is learnt in the first epochs, so Play lingers on them. */
function secondsAt(fraction: number): number {
  return PLAY_SECONDS / speed.peek() / (2 * Math.sqrt(fraction + 0.002));
}
