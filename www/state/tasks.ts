// Work in progress, and what went wrong with it.
import { computed, effect, signal, untracked } from "@preact/signals";
import { EngineError } from "../engine/scheduler.js";

export interface Notice {
  message: string;
  /** Text to be copied by hand. */
  copyable?: string;
  actions?: { label: string; act: () => void }[];
  code?: { title: string; text: string; isOpen?: boolean };
}

/** The latest error. */
export const problem = signal<Notice>();
/** The latest thing worth saying that is not an error. */
export const remark = signal<Notice>();
/** What is being worked on, in words for the status line. */
export const activities = signal<readonly { label: string }[]>([]);

/** The status line of the view on show. */
export const shownStatus = signal("");
export const isDone = computed(() => shownStatus.value.startsWith("Done"));
/** Whether that view will stay as it is until the user does something. */
export const isAtRest = computed(() => /^(Done|Paused|Stopped)/.test(shownStatus.value));
/** How often the user has had all work started again. */
const restarts = signal(0);

const BRIEF_MILLISECONDS = 8000;

/** A remark that goes by itself, for what can be found again elsewhere. */
export function remarkBriefly(message: string, actions?: Notice["actions"]): void {
  const notice = { message, actions };
  remark.value = notice;
  setTimeout(() => {
    if (remark.peek() === notice) remark.value = undefined;
  }, BRIEF_MILLISECONDS);
}

/** An error that the user can do something about. */
export class Remediable extends Error {
  readonly actions: Notice["actions"];

  constructor({ message, actions }: Notice) {
    super(message);
    this.actions = actions;
  }
}

function startAgain(): void {
  problem.value = undefined;
  restarts.value++;
}

export function report(error: unknown): void {
  if (error instanceof DOMException && error.name === "AbortError") return;
  const message = error instanceof Error ? error.message : String(error);
  problem.value =
    error instanceof EngineError
      ? { message: `${message} Your graph is intact.`, actions: [{ label: "Start again", act: startAgain }] }
      : { message, actions: error instanceof Remediable ? error.actions : undefined };
}

/** Reports an error of one run, which goes when the run is replaced. */
export function blame(error: unknown, run: AbortSignal): void {
  report(error);
  const shown = problem.peek();
  run.addEventListener("abort", () => {
    if (problem.peek() === shown) problem.value = undefined;
  });
}

/** Shows the work in the status line while it lasts, and reports its failure. */
export async function track(label: string, work: Promise<unknown>): Promise<void> {
  const activity = { label };
  activities.value = [...activities.peek(), activity];
  await work.catch(report);
  activities.value = activities.peek().filter((other) => other !== activity);
}

/**
 * Starts `work` again whenever a signal changes that it read before its first `await`, aborting the
 * run before. Without a label it stays out of the status line. Returns a function that stops it.
 */
export function keepCurrent(work: (signal: AbortSignal) => Promise<unknown>, label?: string): () => void {
  return effect(() => {
    void restarts.value;
    const controller = new AbortController();
    const working = work(controller.signal);
    void (label ? track(label, working) : working.catch(report));
    return () => controller.abort();
  });
}

/** Resolves as soon as the condition, which reads signals, holds. */
export function until(condition: () => boolean, abort?: AbortSignal): Promise<void> {
  const met = new AbortController();
  return new Promise<void>((resolve, reject) => {
    abort?.throwIfAborted();
    abort?.addEventListener("abort", () => reject(abort.reason), { signal: met.signal });
    const stop = untracked(() => effect(() => void (condition() && resolve())));
    met.signal.addEventListener("abort", stop);
  }).finally(() => met.abort());
}
