// The pictures of a network in training: its predictions on the graph, and its vectors on a plane.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boundTo, Choice } from "../../controls/Choice.js";
import { Legend } from "../../controls/Legend.js";
import { count } from "../../controls/numbers.js";
import { type Column, flagColumn } from "../../controls/table.js";
import { GraphPane } from "../../edit/GraphPane.js";
import { PARTS } from "../../engine/gnn-inputs.js";
import { crossOut, drawRing, markable } from "../../scene/node-marks.js";
import { Pane } from "../../scene/Pane.js";
import type { SceneOptions } from "../../scene/scene.js";
import { selection } from "../../state/selection.js";
import { brush, ERASER, PAINTS, painted, paintNodes } from "./painted.js";
import type { Plane } from "./plane.js";
import { COLOURS, type Training } from "./training.js";
import { factsOfVerdict } from "./verdict.js";

/** A node is unsure until its likeliest class is this share of the way from a blind guess to certainty. */
const SURE = 0.3;

function sceneOf({ setup, run, verdict, ringed }: Training): Partial<SceneOptions> {
  const isPainting = () => setup.teacher.value === "painted";
  const unsure = computed(() => {
    const { outputs, model } = verdict.value ?? {};
    if (!outputs || !model || !isPainting()) return new Set<number>();
    const least = SURE + (1 - SURE) / model.classes.length;
    return new Set([...outputs.confidence.keys()].filter((node) => outputs.confidence[node] < least));
  });
  return {
    hollow: () => unsure.value,
    facts() {
      const [parts, paints] = [run.frame.value?.state.parts, painted.value];
      const role: Column = isPainting()
        ? { name: "Painted", cell: (node) => paints.get(node) }
        : { name: "Split", cell: (node) => PARTS[parts?.[node] ?? 0] ?? undefined };
      return [...factsOfVerdict(verdict.value), role, ...flagColumn("Unsure", unsure.value)];
    },
    onClick: (node) => isPainting() && paintNodes([node]),
    overlay(frame) {
      for (const node of markable(frame, isPainting() ? painted.value.keys() : ringed.value.nodes)) {
        const paint = frame.ink.classes[PAINTS.indexOf(painted.value.get(node) ?? "")];
        if (isPainting()) drawRing(frame, node, paint, 3);
        else drawRing(frame, node, frame.ink.quiet, 0.8);
      }
      crossOut(frame, verdict.value?.mistakes ?? []);
    },
  };
}

export function PredictionPane({ training }: { training: Training }): JSX.Element {
  const scene = useMemo(() => sceneOf(training), [training]);
  const isPainting = training.setup.teacher.value === "painted";
  const hasLabels = training.setup.labels.value !== undefined && !isPainting;
  const colours = <Choice label="Colours" choices={COLOURS} {...boundTo(training.colours)} />;
  return (
    <GraphPane scene={scene} heading={hasLabels ? colours : undefined}>
      {isPainting ? <Brushes /> : hasLabels ? <MarkKey training={training} /> : <Legend />}
    </GraphPane>
  );
}

function MarkKey({ training }: { training: Training }): JSX.Element {
  const mistakes = training.verdict.value?.mistakes ?? [];
  return (
    <div class="legend marks">
      <span class="key" data-mark="ring">
        {training.ringed.value.name}
      </span>
      <button
        type="button"
        class="key"
        data-mark="cross"
        title="Select the mistakes"
        onClick={() => {
          selection.value = mistakes;
        }}
      >
        {count(mistakes.length, "mistake")}{" "}
      </button>
      <Legend />
    </div>
  );
}

function Brushes(): JSX.Element {
  const choices = Object.fromEntries([...PAINTS, ERASER].map((name) => [name, name]));
  return (
    <div class="brushes">
      <Choice label="Brush" choices={choices} {...boundTo(brush)} />
      <button
        type="button"
        class="button small"
        disabled={selection.value.length === 0}
        onClick={() => paintNodes(selection.peek())}
      >
        {brush.value === ERASER ? "Erase" : "Paint"} selected
      </button>
      <button
        type="button"
        class="button small"
        disabled={painted.value.size === 0}
        onClick={() => {
          painted.value = new Map();
          brush.value = PAINTS[0];
        }}
      >
        Clear
      </button>
    </div>
  );
}

interface EmbeddingProps {
  plane(): Plane | undefined;
  scene?: Partial<SceneOptions>;
  heading?: JSX.Element;
}

export function EmbeddingPane({ plane, scene, heading }: EmbeddingProps): JSX.Element {
  const options = useMemo(
    () => ({ ...scene, picture: () => plane()?.picture, showsEdges: false }),
    [plane, scene],
  );
  return (
    <Pane
      title="Embedding"
      class="right"
      description="The nodes' vectors, projected onto a plane"
      scene={options}
      heading={
        <>
          <p class="help caption">{plane()?.caption}</p>
          {heading}
        </>
      }
    >
      <Legend />
    </Pane>
  );
}
