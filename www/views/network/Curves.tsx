// Loss and accuracy over the epochs, beside the features-only baseline.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { type Line, LineChart } from "../../controls/LineChart.js";
import type { EpochCurves } from "../../engine/wasm/gnn.js";
import type { Ink } from "../../scene/frame.js";
import type { Training } from "./training.js";

/** By name, as network.css colours their keys. */
export const STROKES = {
  main: { colour: ({ accent }: Ink) => accent },
  faint: { colour: ({ other }: Ink) => other },
  rival: { colour: ({ push }: Ink) => push },
  dashed: { colour: ({ push }: Ink) => push, dashes: [4, 3] },
};

export function LineKeys({
  names,
}: {
  names: Partial<Record<keyof typeof STROKES, string | false>>;
}): JSX.Element {
  return (
    <div class="legend">
      {Object.entries(names).map(
        ([stroke, name]) =>
          name && (
            <span key={stroke} class="line-key" data-stroke={stroke}>
              {name}
            </span>
          ),
      )}
    </div>
  );
}

export const ACCURACY_AXIS: Line["y"] = {
  name: "Accuracy",
  range: [0, 1],
  size: 38,
  splits: [0, 0.25, 0.5, 0.75, 1],
  values: ["0", "", "50%", "", "100%"],
};

function lineOf({ run, baseline }: Training, kind: "Loss" | "Accuracy"): Line {
  const points = computed((): Line["points"]["value"] => {
    const frame = run.frame.value;
    if (!frame) return undefined;
    const { curves, batchesPerEpoch } = frame.state;
    const isValidated = curves.valLoss.length > 0;
    // With nothing to validate on, there is a loss for each update, and an epoch may have many.
    const perEpoch = kind === "Loss" && !isValidated ? Math.max(1, batchesPerEpoch) : 1;
    const measured = (curves?: EpochCurves) =>
      (isValidated ? curves?.[`val${kind}`] : kind === "Loss" ? curves?.updateLoss : curves?.trainAccuracy) ??
      [];
    const lines = [
      isValidated ? curves[`train${kind}`] : [],
      measured(baseline.current.value?.curves),
      measured(curves),
    ];
    const done = measured(curves).length;
    const ends = frame.progress.phase === "finished" ? [] : [frame.request.settings.epochs];
    const epochs = [...Array.from({ length: done }, (_, at) => (at + 1) / perEpoch), ...ends];
    return [epochs, ...lines.map((line) => epochs.map((_, at) => (at < done ? (line[at] ?? null) : null)))];
  });
  return {
    title: kind,
    description: `${kind} after each epoch`,
    points,
    series: [
      { ...STROKES.faint, name: "Training" },
      { ...STROKES.dashed, name: "Features only" },
      {
        ...STROKES.main,
        get name() {
          return run.frame.peek()?.state.curves.valLoss.length ? "Validation" : "Training";
        },
      },
    ],
    x: {
      name: "Epoch",
      range: (_, __, last) => [0, last ?? 1],
      space: 45,
      incrs: [1, 2, 5, 10, 25, 50, 100, 250, 500, 1e3, 5e3, 25e3, 1e5],
    },
    y:
      kind === "Accuracy"
        ? ACCURACY_AXIS
        : {
            name: "Loss",
            size: 34,
            range: (_, low, high) => [low > 2 ? Math.floor(low) : 0, high > 0 ? 1.05 * high : 1],
          },
  };
}

export function Curve({ training, kind }: { training: Training; kind: "Loss" | "Accuracy" }): JSX.Element {
  const line = useMemo(() => lineOf(training, kind), [training, kind]);
  const isValidated = training.run.frame.value?.state.parts.includes(2);
  const hasBaseline = training.setup.teacher.value !== "painted";
  return (
    <section class="card curve" aria-label={kind}>
      <header>
        <h2>{kind}</h2>
        <p class="help">by epoch</p>
      </header>
      <LineChart key={kind} line={line} />
      <LineKeys
        names={{
          faint: isValidated && "training",
          main: isValidated ? "validation" : "training",
          dashed: hasBaseline && "features only",
        }}
      />
    </section>
  );
}
