// Reset, step, play and speed, with the progress of the run.
import { batch, computed } from "@preact/signals";
import type { JSX } from "preact";
import { Icon } from "../../controls/Icon.js";
import { count, duration } from "../../controls/numbers.js";
import { activities } from "../../state/tasks.js";
import { hold, settings } from "../../state/workspace.js";
import { isStepping, stepForward } from "./stepping.js";
import { currentFrame, failedSettings, isHurried, isSettled, isTrained, speed } from "./training.js";
import { isWalking } from "./walkers.js";

const SPEEDS: [number, string][] = [
  [1 / 8, "⅛×"],
  [1 / 4, "¼×"],
  [1 / 2, "½×"],
  [1, "1×"],
  [2, "2×"],
  [4, "4×"],
  [Infinity, "Full"],
];

const isPlaying = computed(() => !hold.value && (isWalking.value || !isTrained.value));

const status = computed(() => {
  const [held, progress] = [hold.value, currentFrame.value?.progress];
  const activity = activities.value.at(-1)?.label;
  if (failedSettings.value === settings.value) return "Stopped by an error";
  if (held && progress?.phase === "running" && progress.steps === held.step) {
    return held.step === 0 ? "Paused at the start" : `Paused after ${count(held.step, "update")}`;
  }
  if (!isTrained.value) return "Training…";
  if (activity) return `${activity}…`;
  return isSettled.value && progress ? `Done: ${count(progress.steps, "update")}` : "Projecting…";
});

function togglePlay(): void {
  const wasPlaying = isPlaying.peek();
  batch(() => {
    isWalking.value = !wasPlaying;
    hold.value = wasPlaying && !isTrained.peek() ? {} : undefined;
  });
}

/** Holds training somewhere, from where Play goes on at its own pace. */
function holdWith(move: () => void): void {
  batch(() => {
    move();
    isHurried.value = false;
    isWalking.value = false;
  });
}

function reset(): void {
  hold.value = { step: 0, pair: isStepping.peek() ? 0 : undefined };
}

export function Transport(): JSX.Element {
  const stop = SPEEDS.findIndex(([value]) => value === speed.value);
  return (
    <footer class="transport">
      <button type="button" class="button" title="Go back to random vectors" onClick={() => holdWith(reset)}>
        <Icon name="reset" /> <span>Reset</span>
      </button>
      <button type="button" class="button" title="Show the next pair" onClick={() => holdWith(stepForward)}>
        <Icon name="step" /> <span>Step</span>
      </button>
      <button type="button" class="button primary play" onClick={togglePlay}>
        <Icon name={isPlaying.value ? "pause" : "play"} /> <span>{isPlaying.value ? "Pause" : "Play"}</span>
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
      <RunProgress />
      <p role="status">{status}</p>
    </footer>
  );
}

function RunProgress(): JSX.Element {
  const { progress, secondsLeft } = currentFrame.value ?? {};
  const done = Math.floor(100 * (progress?.fraction ?? 0));
  const isTimed = secondsLeft !== undefined && !hold.value && !isTrained.value;
  return (
    <div class="run-progress">
      <progress aria-label="Training" max={1} value={progress?.fraction ?? 0} />
      <span>
        {done}%{isTimed && ` · ${duration(secondsLeft)} left`}
      </span>
    </div>
  );
}
