// Reset, step, play and speed, with the progress of the run.
import type { JSX } from "preact";
import { TimedProgress } from "../../shell/TimedProgress.js";
import { LongWorkBar, PlayControls, Transport } from "../../shell/Transport.js";
import { speed } from "../../state/view.js";
import type { Run } from "./run.js";
import type { Training } from "./training.js";

export function RunBar({ training: { run, status, baseline, walks } }: { training: Training }): JSX.Element {
  const isPlaying = run.isPlaying.value;
  const step = () => run.hold.peek()?.step ?? run.current.peek()?.progress.steps ?? 0;
  return (
    <Transport status={status}>
      <PlayControls
        isPlaying={isPlaying}
        onReset={() => run.holdAt(0)}
        onStep={() => run.holdAt(run.finished.peek() ? 1 : step() + 1)}
        onBack={() => run.holdAt(Math.max(0, step() - 1))}
        onToggle={() => (isPlaying ? run.holdAt() : run.play())}
      />
      <RunProgress run={run} />
      <LongWorkBar more={run.finished.value ? [baseline, walks] : [walks]} />
    </Transport>
  );
}

export function RunProgress({ run }: { run: Run }): JSX.Element {
  const { progress, state } = run.current.value ?? {};
  const isPlaying = run.isPlaying.value;
  const ahead = isPlaying ? run.advance.value : undefined;
  const epochsAhead = ahead && state?.batchesPerEpoch ? Math.floor(ahead.steps / state.batchesPerEpoch) : 0;
  return (
    <TimedProgress
      label="Training"
      share={Math.max(progress?.fraction ?? 0, ahead?.fraction ?? 0)}
      // Slower than that, Play's lingering start would pass for the pace.
      isTimed={isPlaying && speed.value >= 1}
      mayEndEarly
    >
      epoch {Math.max(state?.curves.trainLoss.length ?? 0, epochsAhead)}
    </TimedProgress>
  );
}
