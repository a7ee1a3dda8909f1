// The selected node's vector, and its nearest nodes by cosine.

import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { NearestTable } from "../../controls/NearestTable.js";
import { NodeName } from "../../controls/NodeName.js";
import { count, figure } from "../../controls/numbers.js";
import { largestOf, vectorsOf } from "../../engine/results.js";
import type { Nearest } from "../../engine/wasm/engine.js";
import { select, selected, selection } from "../../state/selection.js";
import { degrees } from "../../state/structure.js";
import { keepCurrent } from "../../state/tasks.js";
import { graph, graphSignal, isLarge } from "../../state/workspace.js";
import { hold, isShown } from "./settings.js";
import { frame } from "./training.js";

const NEAREST = 10;
const MOST_LISTED = 200;

/** Until the user selects a node, the one with the most edges stands in. */
const subject = computed(() => (selection.value.length > 0 ? selected.value : largestOf(degrees.value)));

const found = graphSignal<{ node: number; vector: Float32Array; nearest?: Nearest } | undefined>(undefined);

/** Each search copies all the vectors, so a large graph is searched again only when its run comes to rest. */
const searchedFrame = computed(() => {
  const isPassing = isLarge.value && !hold.value && frame.value?.progress.phase !== "finished";
  return isPassing ? selected.value : frame.value?.embedding;
});

export function followNearest(): void {
  keepCurrent(async (signal) => {
    if (searchedFrame.value === undefined) {
      found.value = undefined;
      return;
    }
    const [node, embedding] = [subject.value, frame.peek()?.embedding];
    if (node === undefined || !embedding || !isShown.value) return;
    const { vectors, dimensions, untrained } = embedding;
    const options = { embedding: vectorsOf(embedding), node, count: NEAREST };
    const vector = vectors.slice(node * dimensions, (node + 1) * dimensions);
    const nearest = untrained.includes(node)
      ? undefined
      : await graph.value.start("nearest", options, signal).finish();
    found.value = { node, vector, nearest };
  }, "Finding the nearest nodes");
}

export function NodeCard(): JSX.Element {
  return (
    <section class="card node-card" aria-label="Selected node">
      {selection.value.length > 1 ? <Selection nodes={selection.value} /> : <Subject />}
    </section>
  );
}

function Selection({ nodes }: { nodes: readonly number[] }): JSX.Element {
  return (
    <>
      <header>
        <h2>{count(nodes.length)} selected</h2>
        <button type="button" class="button small" onClick={() => select()}>
          Clear
        </button>
      </header>
      <ul class="scroll">
        {nodes.slice(0, MOST_LISTED).map((node) => (
          <li key={node}>
            <NodeName node={node} />
          </li>
        ))}
        {nodes.length > MOST_LISTED && <li class="help">and {count(nodes.length - MOST_LISTED)} more</li>}
      </ul>
    </>
  );
}

function Subject(): JSX.Element | null {
  if (!found.value) return isLarge.value ? <p class="help">Click a node to see its vector so far.</p> : null;
  const { node, vector, nearest } = found.value;
  return (
    <>
      <header>
        <h2>Vector of</h2>
        <NodeName node={node} />
      </header>
      <div class="scroll">
        <VectorStrip vector={vector} />
        {nearest ? (
          <NearestTable nearest={nearest} />
        ) : (
          <p class="help">Untrained: it has not been in any pair, so this vector says little.</p>
        )}
      </div>
    </>
  );
}

/** A bar for each entry, up if it is positive and down if not. Opening it shows the numbers. */
function VectorStrip({ vector }: { vector: Float32Array }): JSX.Element {
  const largest = vector.reduce((most, value) => Math.max(most, Math.abs(value)), 1e-30);
  const bars = Array.from(vector, (value, at) => `M${at + 0.1} 0h0.8v${-value / largest}h-0.8z`);
  return (
    <details class="vector">
      <summary title="Show the numbers" aria-label="The vector's numbers">
        <svg viewBox={`0 -1 ${vector.length} 2`} preserveAspectRatio="none" aria-hidden="true">
          <path d={bars.join("")} />
        </svg>
      </summary>
      <p>{Array.from(vector, (value) => figure(value)).join(", ")}</p>
    </details>
  );
}
