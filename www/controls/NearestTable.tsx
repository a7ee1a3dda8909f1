import type { JSX } from "preact";
import type { Nearest } from "../engine/wasm/engine.js";
import { NodeName } from "./NodeName.js";
import { fixed } from "./numbers.js";

export function NearestTable({ nearest, class: name }: { nearest: Nearest; class?: string }): JSX.Element {
  return (
    <table class={name}>
      <thead>
        <tr>
          <th>Nearest</th>
          <th class="figure">Cosine</th>
        </tr>
      </thead>
      <tbody>
        {nearest.map(({ node, cosine }) => (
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
