// The two pictures: the graph, and its embedding.
import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Legend } from "../../controls/Legend.js";
import { NodeFinder } from "../../controls/NodeFinder.js";
import { count, percent } from "../../controls/numbers.js";
import { Pane } from "../../scene/Pane.js";
import { blend } from "../../scene/picture.js";
import type { SceneOptions } from "../../scene/scene.js";
import { pickedFooting, selection } from "../../state/selection.js";
import { layout, moveNode } from "../../state/structure.js";
import { graph, opened } from "../../state/workspace.js";
import { drawUpdate, nodesInUpdate } from "./draw-update.js";
import { drawWalks } from "./draw-walks.js";
import { drawHeat, heat } from "./heat.js";
import { footing, KIND_NAMES, stepTo } from "./odds.js";
import { isStepping } from "./stepping.js";
import { frame } from "./training.js";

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

const GRAPH_SCENE: SceneOptions = {
  picture() {
    const [from, to] = [layout.value, morph.value > 0 ? frame.value?.picture : undefined];
    return from && to ? blend(from, to, morph.value) : from;
  },
  showsEdges: true,
  underlay: drawHeat,
  overlay: (frame, space) => (isStepping.value ? drawUpdate(frame) : drawWalks(frame, space)),
  named: () => named.value,
  spotlit: () => nodesInUpdate.value,
  mover: () => (morph.peek() === 0 ? moveNode : undefined),
  onClick: (node) => pickedFooting.peek() && stepTo(node),
};

const EMBEDDING_SCENE: SceneOptions = {
  picture: () => frame.value?.picture,
  showsEdges: false,
  overlay: drawUpdate,
  spotlit: () => nodesInUpdate.value,
  hollow: () => hollow.value,
};

export function GraphPane(): JSX.Element {
  const select = (node: number) => {
    selection.value = [node];
  };
  return (
    <Pane
      title="Graph"
      class="graph-pane"
      description={`${opened.value.source.title}, with walkers crossing it`}
      scene={GRAPH_SCENE}
      heading={
        <>
          <Morph />
          <NodeFinder label="Find node" placeholder="Find node" onPick={select} />
        </>
      }
    >
      <GraphKey />
    </Pane>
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
    : { return: KIND_NAMES.return, stayClose: KIND_NAMES.stayClose, moveOut: KIND_NAMES.moveOut };
  return (
    <div class="legend">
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
      class="embedding-pane"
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
