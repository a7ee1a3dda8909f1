// Long work over all pairs of nodes: how long it would take, and the two ways to have it.
import { secondsFor } from "../engine/timing.js";
import "./offer.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { SAMPLE } from "../state/all-pairs.js";
import { isLayingOut } from "../state/structure.js";
import { keepCurrent } from "../state/tasks.js";
import { count, duration } from "./numbers.js";
import type { Offered } from "./Offer.js";

const TRIAL_MILLISECONDS = 500;

/** The seconds that each was expected to take, and whether it had the processor to itself. */
const timings = new WeakMap<object, { seconds: number; wasCalm: boolean }>();

export function OfferChoices({ work }: { work: Offered }): JSX.Element {
  const [way, seconds] = [work.way.value, useExpectedSeconds(work)];
  const wait = seconds === undefined ? "long" : `about ${duration(seconds)}`;
  const sample = count(SAMPLE.sources, "random node");
  return (
    <div class="offer">
      <span>
        Exact {work.label.toLowerCase()} takes {wait}.
      </span>
      {way !== "estimate" && (
        <button
          type="button"
          class="button small"
          title={`From the paths that start at ${sample}`}
          aria-label={`Estimate ${work.name}`}
          onClick={() => work.choose("estimate")}
        >
          Estimate
        </button>
      )}
      {way !== "exact" && (
        <button
          type="button"
          class="button small"
          aria-label={`Compute exact ${work.name}`}
          onClick={() => work.choose("exact")}
        >
          Compute exact
        </button>
      )}
    </div>
  );
}

/** A trial that ran beside the layout is made again afterwards. */
export function useExpectedSeconds(work: Offered): number | undefined {
  const seconds = useSignal<number>();
  useEffect(
    () =>
      keepCurrent(async (signal) => {
        const [start, wasCalm] = [work.start.value, !isLayingOut.value];
        const known = timings.get(start);
        seconds.value = known?.seconds;
        if (known && (known.wasCalm || !wasCalm)) return;
        const found = await secondsFor(start(signal), TRIAL_MILLISECONDS);
        timings.set(start, { seconds: found, wasCalm });
        seconds.value = found;
      }),
    [work, seconds],
  );
  return seconds.value;
}
