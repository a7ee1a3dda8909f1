// The bar along the bottom: the buttons that drive a run, its progress, and the status.
import { computed, signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { Icon } from "../controls/Icon.js";
import type { Computation } from "../state/computation.js";
import { measurements } from "../state/measures.js";
import { activities, shownStatus } from "../state/tasks.js";
import { speed } from "../state/view.js";

const SPEEDS: [number, string][] = [
  [1 / 8, "⅛×"],
  [1 / 4, "¼×"],
  [1 / 2, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [Infinity, "Full"],
];

/** The status while any shared work goes on. */
export const activity = computed(() => activities.value.at(-1)?.label.concat("…"));

export function Transport({
  status,
  children,
}: {
  status: { value: string };
  children: ComponentChildren;
}): JSX.Element {
  return (
    <footer class="transport">
      {children}
      <Status status={status} />
    </footer>
  );
}

function Status({ status }: { status: { value: string } }): JSX.Element {
  const text = status.value;
  useLayoutEffect(() => {
    shownStatus.value = text;
  }, [text]);
  return <p role="status">{text}</p>;
}

interface PlayProps {
  isPlaying: boolean;
  onReset(): void;
  onStep(): void;
  /** It has a key, but no button. */
  onBack(): void;
  onToggle(): void;
}

/** What the buttons on show do, for the keys that do the same. */
export const controls = signal<PlayProps>();

export function PlayControls(props: PlayProps): JSX.Element {
  const { isPlaying, onReset, onStep, onToggle } = props;
  useLayoutEffect(() => {
    controls.value = props;
    return () => {
      // Later, so that there is no gap before the next ones.
      queueMicrotask(() => {
        if (controls.peek() === props) controls.value = undefined;
      });
    };
  }, [props]);
  const stop = SPEEDS.findIndex(([value]) => value === speed.value);
  return (
    <>
      <button type="button" class="button" onClick={onReset}>
        <Icon name="reset" /> Reset
      </button>
      <button type="button" class="button" onClick={onStep}>
        <Icon name="step" /> Step
      </button>
      <button type="button" class="button primary play" onClick={onToggle}>
        <Icon name={isPlaying ? "pause" : "play"} /> {isPlaying ? "Pause" : "Play"}
      </button>
      <label class="speed">
        <span>Speed</span>
        <input
          type="range"
          aria-label="Speed"
          aria-valuetext={SPEEDS[stop][1]}
          min={0}
          max={SPEEDS.length - 1}
          value={stop}
          onInput={(event) => {
            [speed.value] = SPEEDS[event.currentTarget.valueAsNumber];
          }}
        />
        <b>{SPEEDS[stop][1]}</b>
      </label>
    </>
  );
}

type LongWork = Pick<Computation<unknown>, "label" | "progress" | "isCancelled" | "setCancelled">;

/** Work that has been going long enough to report, with a way to stop it and to take it up again. */
export function LongWorkBar({ more = [] }: { more?: LongWork[] }): JSX.Element {
  const all = [...more, ...Object.values(measurements)];
  const running = all.filter(({ progress }) => (progress.value ?? 0) > 0 && progress.value !== 1);
  const cancelled = all.filter(({ isCancelled }) => isCancelled.value);
  const setCancelled = (works: LongWork[], isCancelled: boolean) => () => {
    for (const work of works) work.setCancelled(isCancelled);
  };
  return (
    <div class="long-work">
      {running.slice(0, 2).map((work) => (
        <span key={work.label}>
          {work.label} <progress aria-label={work.label} max={1} value={work.progress.value} />
        </span>
      ))}
      {running.length > 0 && (
        <button type="button" class="button small" onClick={setCancelled(running, true)}>
          Cancel
        </button>
      )}
      {running.length === 0 && cancelled.length > 0 && (
        <button type="button" class="button small" onClick={setCancelled(cancelled, false)}>
          Compute {cancelled.map(({ label }) => label.toLowerCase()).join(" and ")}
        </button>
      )}
    </div>
  );
}
