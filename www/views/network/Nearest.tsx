import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NearestTable } from "../../controls/NearestTable.js";
import { vectorsOf } from "../../engine/results.js";
import type { Nearest } from "../../engine/wasm/engine.js";
import type { NodeOutputs } from "../../engine/wasm/gnn.js";
import { keepCurrent } from "../../state/tasks.js";
import { graph } from "../../state/workspace.js";

/** The nodes whose vectors are most like this one's. */
export function NearestNodes({
  outputs,
  node,
  count,
}: {
  outputs: NodeOutputs;
  node: number;
  count: number;
}): JSX.Element {
  const nearest = useSignal<Nearest>([]);
  useEffect(
    () =>
      keepCurrent(async (signal) => {
        nearest.value = await graph
          .peek()
          .start("nearest", { embedding: vectorsOf(outputs), node, count }, signal)
          .finish();
      }),
    [outputs, node, count],
  );
  return <NearestTable class="chances" nearest={nearest.value} />;
}
