// The two pictures: the graph, and its embedding.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Legend } from "../../controls/Legend.js";
import { count, percent } from "../../controls/numbers.js";
import { GraphPane } from "../../edit/GraphPane.js";
import { Pane } from "../../scene/Pane.js";
import { blend } from "../../scene/picture.js";
import type { SceneOptions } from "../../scene/scene.js";
import { layout } from "../../state/structure.js";
import { graph } from "../../state/workspace.js";
import { drawUpdate, nodesInUpdate } from "./draw-update.js";
import { drawWalks } from "./draw-walks.js";
import { drawHeat, heat } from "./heat.js";
import { footing, KIND_NAMES, stepTo } from "./odds.js";
import { pickedFooting } from "./settings.js";
import { isStepping } from "./stepping.js";
import { embeddingPicture, frame } from "./training.js";

/** How far the graph's nodes have moved from their layout (0) to their embedding (1). */
const morph = signal(0);

const NO_NODES = new Uint32Array();
/** Nodes that training has finished without. Until then, any may still be reached. */
const untrained = computed(() =>
  frame.value?.progress.phase === "finished" ? frame.value.embedding.untrained : NO_NODES,
);
const hollow = computed(() => new Set(untrained.value));

const named = computed(() =>
  isStepping.value
    ? []
    : [footing.value?.current, pickedFooting.value?.previous].filter((node) => node !== undefined),
);

const WALK_SCENE: Partial<SceneOptions> = {
  picture() {
    const [from, to] = [layout.value, morph.value > 0 ? embeddingPicture.value : undefined];
    return from && to && blend(from, to, morph.value);
  },
  underlay: drawHeat,
  overlay: (frame, space) => (isStepping.value ? drawUpdate(frame) : drawWalks(frame, space)),
  named: () => named.value,
  spotlit: () => nodesInUpdate.value,
  onClick: (node) => pickedFooting.peek() && stepTo(node),
};

const EMBEDDING_SCENE: SceneOptions = {
  picture: () => embeddingPicture.value,
  showsEdges: false,
  overlay: drawUpdate,
  spotlit: () => nodesInUpdate.value,
  hollow: () => hollow.value,
};

export function WalkPane(): JSX.Element {
  return (
    <GraphPane scene={WALK_SCENE} heading={<Morph />}>
      <GraphKey />
    </GraphPane>
  );
}

function Morph(): JSX.Element {
  const morphTo = (share: number) => {
    morph.value = share;
  };
  return (
    <div class="morph">
      <button type="button" aria-pressed={morph.value === 0} onClick={() => morphTo(0)}>
        Layout
      </button>
      <input
        type="range"
        aria-label="Morph the layout into the embedding"
        min={0}
        max={1}
        step={0.02}
        value={morph.value}
        onInput={(event) => morphTo(event.currentTarget.valueAsNumber)}
      />
      <button type="button" aria-pressed={morph.value === 1} onClick={() => morphTo(1)}>
        Embedding
      </button>
    </div>
  );
}

function GraphKey(): JSX.Element {
  const lines = isStepping.value
    ? { pull: "pulled together", push: "pushed apart" }
    : footing.value?.previous === undefined
      ? { first: "first step: no bias yet" }
      : { return: KIND_NAMES.return, stayClose: KIND_NAMES.stayClose, moveOut: KIND_NAMES.moveOut };
  return (
    <div class="legend one-line">
      {Object.entries(lines).map(([kind, name]) => (
        <span key={kind} class="line-key" data-kind={kind}>
          {name}
        </span>
      ))}
      {heat.value ? (
        <span class="heat-key">
          visits by {count(heat.value.walks, "walk")} from {graph.value.ids[heat.value.start]}
        </span>
      ) : (
        <span class="hint">Click a node to walk from it</span>
      )}
    </div>
  );
}

export function EmbeddingPane(): JSX.Element {
  return (
    <Pane
      title="Embedding"
      class="right"
      description="The nodes' vectors, projected onto a plane"
      scene={EMBEDDING_SCENE}
      heading={<ProjectionNote />}
    >
      <Legend />
      {untrained.value.length > 0 && (
        <span
          class="legend untrained-key"
          title="No walk pairs these nodes with a node, so their vectors are random"
        >
          {count(untrained.value.length)} untrained
        </span>
      )}
    </Pane>
  );
}

function ProjectionNote(): JSX.Element | null {
  if (!frame.value) return null;
  const { embedding, explained } = frame.value;
  return (
    <p class="help" title="Principal components of the vectors, each scaled to length 1">
      PCA of {embedding.dimensions}-D · {percent(explained)} of the variance
    </p>
  );
}
