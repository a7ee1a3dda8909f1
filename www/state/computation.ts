// A result about the open graph: worked out when it is wanted, and kept until its inputs change.
import { computed, type ReadonlySignal, signal, untracked } from "@preact/signals";
import type { CallOptions } from "../engine/job.js";
import { keepCurrent } from "./tasks.js";
import { graphSignal } from "./workspace.js";

type Work<Result> = (call: Required<CallOptions>) => Promise<Result>;

export class Computation<Result> {
  readonly label: string;
  /** Missing until it is there for the current inputs. */
  readonly current = computed(() =>
    this.#done.value?.work === this.#work.value ? this.#done.value?.result : undefined,
  );
  /** The same, but the result for earlier inputs stands in meanwhile, so that nothing blinks. */
  readonly latest = computed(() => this.#done.value?.result);
  /** From 0 to 1, while it is being computed. */
  readonly progress = signal<number>();
  /** New inputs undo a cancel, or the old result would stand under them. */
  readonly isCancelled = computed(() => !!this.#work.value && this.#cancelled.value === this.#work.value);
  /** Whether it still has to be computed, and has neither been cancelled nor failed. */
  readonly isWorking = computed(() => {
    const work = this.#work.value;
    return (
      !!work && this.current.value === undefined && !this.isCancelled.value && this.#failed.value !== work
    );
  });
  readonly #cancelled = signal<Work<Result>>();
  readonly #failed = signal<Work<Result>>();
  readonly #work: ReadonlySignal<Work<Result> | undefined>;
  readonly #done = graphSignal<{ work: Work<Result>; result: Result } | undefined>(undefined);

  /** `plan` reads the inputs, and gives the work for them, or nothing while any is missing. */
  constructor(label: string, plan: () => Work<Result> | undefined) {
    this.label = label;
    this.#work = computed(plan);
  }

  setCancelled(isCancelled: boolean): void {
    this.#cancelled.value = isCancelled ? this.#work.peek() : undefined;
  }

  follow(isWanted: () => boolean, activity = `Computing ${this.label}`): void {
    const needed = computed(() =>
      isWanted() && this.current.value === undefined && !this.isCancelled.value
        ? this.#work.value
        : undefined,
    );
    const onProgress = (share?: number) => {
      this.progress.value = share;
    };
    keepCurrent(async (replaced) => {
      onProgress();
      const work = needed.value;
      if (!work) return;
      this.#failed.value = undefined;
      onProgress(0);
      // When one part of the work fails, the rest stops too.
      const failure = new AbortController();
      replaced.addEventListener("abort", () => failure.abort());
      const { signal } = failure;
      try {
        const result = await untracked(() => work({ signal, onProgress }));
        if (!signal.aborted) this.#done.value = { work, result };
      } catch (error) {
        if (!signal.aborted) {
          this.#failed.value = work;
          onProgress();
        }
        failure.abort();
        throw error;
      }
    }, activity);
  }
}
