import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { NodeName } from "../../controls/NodeName.js";
import { fixed } from "../../controls/numbers.js";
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
  return (
    <table class="chances">
      <thead>
        <tr>
          <th>Nearest</th>
          <th class="figure">Cosine</th>
        </tr>
      </thead>
      <tbody>
        {nearest.value.map(({ node, cosine }) => (
          <tr key={node}>
            <td>
              <NodeName node={node} />
            </td>
            <td class="figure">{fixed(cosine, 3)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
