// The edges that LINE is drawing, where the other methods show a walk.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { NodeName } from "../../controls/NodeName.js";
import { stepped } from "./stepping.js";
import { walkers } from "./walkers.js";

const MOST_LISTED = 4;

/** As text, so that it changes only when an edge does, and not as its walker moves. */
const ends = computed(() =>
  String(
    stepped.value?.update.sentence ??
      walkers.value.slice(0, MOST_LISTED).map(({ walk }) => walk.subarray(0, 2)),
  ),
);

export function DrawnEdges(): JSX.Element {
  const nodes = ends.value.split(",").map(Number);
  const centre = stepped.value?.pair.centre;
  return (
    <section class="sentence drawn-edges" aria-label="Edges drawn">
      <h2>Drawn</h2>
      <ol>
        {Array.from({ length: nodes.length >> 1 }, (_, slot) => 2 * slot).map((at) => (
          <li key={at} class="edge" aria-current={at === centre || undefined}>
            <NodeName node={nodes[at]} />→<NodeName node={nodes[at + 1]} />
          </li>
        ))}
      </ol>
    </section>
  );
}
