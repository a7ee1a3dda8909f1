import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { count } from "../../controls/numbers.js";
import type { Settings } from "../../engine/settings.js";
import { footing } from "./odds.js";
import { isNetwork, settings, usesWalks } from "./settings.js";
import { stepped } from "./stepping.js";

type Role = "start" | "walk" | "pull" | "push";
type Line = [depth: number, text: string, role?: Role];

const currentRole = computed<Role>(() => {
  if (stepped.value) return stepped.value.pair.label === 1 ? "pull" : "push";
  return footing.value?.previous === undefined ? "start" : "walk";
});

function walkLines({ method, walksPerNode, walkLength }: Settings): Line[] {
  const isDeepWalk = method === "deepwalk";
  const learning: Line[] = isDeepWalk
    ? [
        [3, "for each fork f above v:"],
        [4, "left: pull u, f together", "pull"],
        [4, "right: push u, f apart", "push"],
      ]
    : [
        [3, "pull u and v together", "pull"],
        [3, "push u from negatives", "push"],
      ];
  return [
    [0, `from each node, ${walksPerNode} times:`, "start"],
    [1, isDeepWalk ? `walk ${walkLength} nodes at random` : `walk ${walkLength} nodes, by p and q`, "walk"],
    [1, "for each u in the walk:"],
    [2, "for each v in its window:"],
    ...learning,
  ];
}

function edgeLines({ order, samples }: Settings): Line[] {
  const now = stepped.value?.update.order ?? order;
  const pull = (text: string, of: typeof order): Line[] =>
    order === "both" || order === of
      ? [[1, order === "both" ? `${of}: ${text}` : text, now === of ? "pull" : undefined]]
      : [];
  return [
    [0, `${count(samples)} times${order === "both" ? ", for each order" : ""}:`],
    [1, "draw u → v, by weight", "start"],
    ...pull("pull u to v itself", "first"),
    ...pull("pull u to v's context", "second"),
    [1, "push u from negatives", "push"],
    ...(order === "both" ? [[0, "scale the two, and join them"] as Line] : []),
  ];
}

function networkLines({ epochs, depth }: Settings): Line[] {
  return [
    [0, `${count(epochs, "time")}, for each u:`],
    [1, `compute u from ${count(depth, "hop")}`],
    [1, "walk from u to some v"],
    [1, "adjust the weights, to"],
    [2, "pull u and v together"],
    [2, "push u from negatives"],
  ];
}

export function Pseudocode(): JSX.Element {
  const lines = (isNetwork.value ? networkLines : usesWalks.value ? walkLines : edgeLines)(settings.value);
  return (
    <section class="card pseudocode" aria-label="Algorithm">
      <h2>Algorithm</h2>
      <ol>
        {lines.map(([depth, text, role]) => (
          <li
            key={text}
            style={{ "--depth": depth }}
            aria-current={role === currentRole.value ? "step" : undefined}
          >
            {text
              .split(/\b([uvfpq])\b/)
              .map((part, index) => (index % 2 ? <var key={part}>{part}</var> : part))}
          </li>
        ))}
      </ol>
    </section>
  );
}
