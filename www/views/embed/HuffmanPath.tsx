// DeepWalk's way down the Huffman tree to the context node.
import type { JSX } from "preact";
import { NodeName } from "../../controls/NodeName.js";
import { figure } from "../../controls/numbers.js";
import { partnerOf } from "./draw-update.js";
import type { SteppedPair } from "./stepping.js";

const SIZE = { width: 210, tree: 122, height: 112, margin: 9 };

export function HuffmanPath({ update, pair: current, siblings }: SteppedPair): JSX.Element {
  const path = siblings.map(({ pair }) => pair).filter(({ context }) => context === current.context);
  const chances = path.map(({ label, probability }) => (label === 1 ? probability : 1 - probability));

  // Each fork's column, and then the leaf's. Label 1 goes left.
  const columns = [0];
  for (const { label } of path) columns.push(columns[columns.length - 1] + (label ? -1 : 1));
  const [left, right] = [Math.min(...columns) - 1, Math.max(...columns) + 1];
  const across = Math.min(26, (SIZE.tree - 2 * SIZE.margin) / (right - left));
  const down = Math.min(30, (SIZE.height - 2 * SIZE.margin) / path.length);
  const x = (column: number) => SIZE.tree / 2 + (column - (left + right) / 2) * across;
  const y = (depth: number) => SIZE.margin + depth * down;
  const radius = Math.min(7, down * 0.42);

  return (
    <section class="card huffman" aria-label="Huffman tree">
      <header>
        <h2>Tree path to</h2>
        <NodeName node={partnerOf(update, current)} />
      </header>
      <svg viewBox={`0 0 ${SIZE.width} ${SIZE.height}`} role="img">
        <title>
          {path.map(({ label, target }) => `${label ? "left" : "right"} at fork ${target + 1}`).join(", ")}
        </title>
        {path.map((pair, depth) => {
          const [here, taken] = [columns[depth], columns[depth + 1]];
          const branchTo = (column: number) => `M${x(here)} ${y(depth)}L${x(column)} ${y(depth + 1)}`;
          const isCurrent = pair === current;
          return (
            <g key={pair.target} data-kind={pair.label ? "pull" : "push"} data-current={isCurrent}>
              <path class="untaken" d={branchTo(2 * here - taken)} />
              <circle class="untaken" cx={x(2 * here - taken)} cy={y(depth + 1)} r={radius / 2.5} />
              <path class="taken" d={branchTo(taken)} />
              <circle class="fork" cx={x(here)} cy={y(depth)} r={radius * (isCurrent ? 1 : 0.7)} />
              {isCurrent && (
                <text x={SIZE.tree} y={y(depth)}>
                  fork {pair.target + 1}: {pair.label ? "left" : "right"}
                </text>
              )}
            </g>
          );
        })}
        <circle class="leaf" cx={x(columns[path.length])} cy={y(path.length)} r={Math.max(4, radius * 0.8)} />
      </svg>
      <p class="help" title={chances.map((chance) => figure(chance, 3)).join(" × ")}>
        Chance of all {path.length} turns:{" "}
        {figure(
          chances.reduce((product, chance) => product * chance, 1),
          3,
        )}
      </p>
    </section>
  );
}
