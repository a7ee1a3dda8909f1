// The unrolled tree, and its cost beside that of aggregating each hop once.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { type Line, LineChart } from "../../controls/LineChart.js";
import { NodeName } from "../../controls/NodeName.js";
import { count } from "../../controls/numbers.js";
import { GraphPane } from "../../edit/GraphPane.js";
import type { TreeCounts } from "../../engine/wasm/gnn.js";
import { drawRing, traceCircle } from "../../scene/node-marks.js";
import type { SceneOptions } from "../../scene/scene.js";
import { activity, PlayControls, Transport } from "../../shell/Transport.js";
import { select } from "../../state/selection.js";
import { LineKeys, STROKES } from "../network/Curves.js";
import { Plot, SidePane } from "../network/Plot.js";
import { treeDrawing } from "../network/tree.js";
import { focus } from "../network/verdict.js";
import { DesignCard } from "./Design.js";

import { ofGraph, ofNode, player, tree, unrolled } from "./unrolling.js";

function Large({ value }: { value: number }): JSX.Element {
  const [digits, power] = value.toExponential(1).split("e+");
  return value < 1e10 ? (
    <span>{count(value)}</span>
  ) : (
    <span>
      {digits} × 10<sup>{power}</sup>
    </span>
  );
}

/** By node of the graph, how often it stands in the drawn tree. */
const copies = computed(() => {
  const times = new Map<number, number>();
  for (const node of unrolled.latest.value?.nodes ?? []) times.set(node, (times.get(node) ?? 0) + 1);
  return times;
});
const reached = computed(() => [...copies.value.keys()]);

const SCENE: Partial<SceneOptions> = {
  spotlit: () => reached.value,
  facts: () => [{ name: "Copies in the tree", cell: (node) => copies.value.get(node) }],
  underlay({ context, ink, x, y, radius, magnification }) {
    const most = Math.max(30, ...copies.value.values());
    context.beginPath();
    for (const [node, times] of copies.value)
      if (times > 1)
        traceCircle(context, x[node], y[node], radius[node] + 15 * magnification * Math.sqrt(times / most));
    Object.assign(context, { fillStyle: ink.heat, globalAlpha: 0.35 }).fill();
    context.globalAlpha = 1;
  },
  overlay: (frame) => focus.value !== undefined && drawRing(frame, focus.value, frame.ink.text),
};

const TREE = treeDrawing({
  tree: () => unrolled.latest.value,
  marksRepeats: true,
  onClick: (place) => select(unrolled.latest.peek()?.nodes[place] ?? 0),
});

const WAYS = ["Whole trees", "Sampled trees", "Ours: each hop once"];
const seriesOf = ({ full, sampled, deep }: TreeCounts) => [full.aggregations, sampled.aggregations, deep];

const GROWTH: Line = {
  title: "Aggregations",
  description: "The aggregations for all nodes against depth",
  points: computed(() => {
    const [counts, depth] = [ofGraph.latest.value, Math.max(2, tree.value.treeDepth)];
    const logs = (values: number[]) => values.slice(1, depth + 1).map(Math.log10);
    return counts && [Array.from({ length: depth }, (_, at) => at + 1), ...seriesOf(counts).map(logs)];
  }),
  series: [STROKES.dashed, STROKES.rival, STROKES.main].map((stroke, at) => ({ ...stroke, name: WAYS[at] })),
  x: { name: "Depth", range: (_, __, last) => [1, last ?? 2], incrs: [1, 2, 4, 8, 16], space: 24 },
  y: {
    name: "Aggregations",
    read: (power) => Number((10 ** power).toPrecision(12)),
    size: 42,
    incrs: [1, 2, 5, 10, 20, 50, 100],
    space: 20,
    range: (_, low, high) => [Math.floor(low ?? 0), Math.ceil((high ?? 0) + 0.01)],
    values: (_, powers) => powers.map((power) => (power < 4 ? count(10 ** power) : `1e${power}`)),
  },
};

const status = computed(() =>
  player.isPlaying.value ? "Deepening…" : (activity.value ?? `Done: depth ${tree.value.treeDepth}`),
);

export function ProblemParts(): JSX.Element {
  const [depth, sizes, drawn] = [tree.value.treeDepth, ofNode.latest.value?.sampled, unrolled.latest.value];
  const undrawn = sizes && drawn && unrolled.current.value ? sizes.nodes[depth] - drawn.nodes.length : 0;
  const note = sizes && (
    <>
      <Large value={sizes.nodes[depth]} /> in all, {count(sizes.distinct[depth])} distinct
    </>
  );
  const key = (
    <div class="legend one-line">
      <span class="key" data-mark="first">
        first time
      </span>
      <span class="key" data-mark="repeat">
        repeat
      </span>
      <span>
        {undrawn > 0 && (
          <>
            <Large value={undrawn} /> not drawn
          </>
        )}
      </span>
    </div>
  );
  return (
    <>
      <GraphPane scene={SCENE}>
        <div class="legend one-line">
          <span class="heat-key">copies in the drawn tree</span>
          <span class="hint">Click a node to unroll it</span>
        </div>
      </GraphPane>
      <SidePane title="Unrolled tree" note={note} footer={key}>
        <Plot drawing={TREE} />
      </SidePane>
      <div class="cards">
        <CountCard />
        <section class="card curve" aria-label="Growth">
          <header>
            <h2>All nodes</h2>
            <p class="help">aggregations by depth</p>
          </header>
          <LineChart line={GROWTH} />
          <LineKeys names={{ dashed: "whole", rival: "sampled", main: "ours" }} />
        </section>
        <DesignCard />
      </div>
      <Transport status={status}>
        <PlayControls {...player.controls()} />
      </Transport>
    </>
  );
}

function CountCard(): JSX.Element {
  const depth = tree.value.treeDepth;
  const columns = [ofNode, ofGraph].map(({ latest }) => (latest.value ? seriesOf(latest.value) : []));

  return (
    <section class="card counts" aria-label="Aggregations">
      <header>
        <h2>Aggregations at depth {depth}</h2>
      </header>
      <div class="scroll">
        <table>
          <thead>
            <tr>
              <td />
              <th class="figure">{focus.value !== undefined && <NodeName node={focus.value} />}</th>
              <th class="figure">All nodes</th>
            </tr>
          </thead>
          <tbody>
            {WAYS.map((name, row) => (
              <tr key={row}>
                <th scope="row">{name}</th>
                {columns.map((series, column) => (
                  <td key={column} class="figure">
                    {series[row] ? <Large value={series[row][depth]} /> : "–"}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
        <p class="help">
          One aggregation combines one node's neighbours. A tree does it again for every copy of a node, so
          its cost multiplies with each hop. Ours only adds, and leaves no neighbour out.
        </p>
      </div>
    </section>
  );
}
