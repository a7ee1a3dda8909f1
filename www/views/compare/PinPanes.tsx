// Two pinned runs side by side, and the nodes whose neighbours differ most between them.
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { Legend } from "../../controls/Legend.js";
import { NodeFinder } from "../../controls/NodeFinder.js";
import { NodeName } from "../../controls/NodeName.js";
import { fixed, percent } from "../../controls/numbers.js";
import { available } from "../../engine/scores.js";
import { drawRing } from "../../scene/node-marks.js";
import { Pane } from "../../scene/Pane.js";
import type { SceneOptions } from "../../scene/scene.js";
import { strokeEdge } from "../../scene/strokes.js";
import { hovered, select, selected } from "../../state/selection.js";
import { Offer } from "./Offer.js";
import { pair, pinEstimate } from "./pinned-runs.js";
import { pinName, pins, sides } from "./pins.js";

const RINGED = 5;

const shown = computed(() => (pins.value.length > 0 ? pair.latest.value : undefined));
const changed = computed(
  () => available(shown.value?.changes)?.mostChanged.filter(({ share }) => share > 0) ?? [],
);
const followed = computed(() => changed.value.find(({ node }) => node === (hovered.value ?? selected.value)));

const SCENES = (["before", "after"] as const).map((when, side): SceneOptions => {
  const ringed = () => (followed.value ? [] : changed.value.slice(0, RINGED).map(({ node }) => node));
  return {
    picture: () => shown.value?.pictures[side],
    showsEdges: false,
    facts: () => [
      {
        name: "Share of nearest changed",
        cell: (row) => changed.value.find(({ node }) => node === row)?.share,
      },
    ],
    named: () => followed.value?.[when] ?? ringed(),
    overlay(frame) {
      for (const node of ringed()) drawRing(frame, node, frame.ink.heat);
      const { node = 0, [when]: nearest = [] } = followed.value ?? {};
      for (const other of nearest) strokeEdge(frame, node, other, { colour: frame.ink.accent, width: 1.5 });
    },
  };
});

export function PinPane({ side }: { side: 0 | 1 }): JSX.Element {
  const run = shown.value?.runs[side];
  const name = run ? pinName(run) : "";
  return (
    <Pane
      title={side === 0 ? "Run A" : "Run B"}
      class={side === 0 ? "left" : "right"}
      description={`PCA of the vectors of ${name}`}
      scene={SCENES[side]}
      heading={
        <>
          <p class="help" title={name}>
            {name}
          </p>
          {side === 1 && <NodeFinder label="Find node" placeholder="Find node" onPick={select} />}
        </>
      }
    >
      {side === 0 ? <Legend /> : <Match />}
      {side === 0 && (
        <Offer label="Long runs" subject="Comparing these runs" estimate={pinEstimate}>
          Each is trained twice, the second time with edges hidden, and A once more with another seed. Runs
          with fewer walks or dimensions are quicker.
        </Offer>
      )}
    </Pane>
  );
}

function Match(): JSX.Element {
  const disparity = available(shown.value?.disparity);
  return (
    <span
      class="help"
      title="Procrustes disparity is what still differs after the best turn: 0 is nothing, and 1 is all"
    >
      Turned to match A{disparity && `: disparity ${fixed(disparity.value, 2)}`}.
      <span class="hint"> Ringed nodes changed most</span>
    </span>
  );
}

export function Changes(): JSX.Element {
  const { changes, noise } = shown.value ?? {};
  const [found, chance] = [available(changes), available(noise)];
  const isAlone = sides.value[0] === sides.value[1];
  return (
    <section class="card changes" aria-label="Changed most">
      <header>
        <h2>Changed most</h2>
      </header>
      <div class="scroll">
        {changes && "unavailable" in changes && <p class="unavailable">{changes.unavailable}</p>}
        {found && (
          <p class="help">
            From A to B, <b>{percent(found.mean)}</b> of a node's {found.nearest} nearest change.
            {chance && (
              <>
                {" "}
                A new seed alone changes <b>{percent(chance.mean)}</b>.
              </>
            )}{" "}
            {found.notes.join(" ")}
            {isAlone && " A and B are the same run, so pin or choose another."}
          </p>
        )}
        <table>
          <tbody>
            {changed.value.map(({ node, before, after }) => (
              <tr key={node}>
                <td>
                  <NodeName node={node} title="Show its nearest in both pictures" />
                </td>
                <td class="figure">
                  {before.filter((other) => !after.includes(other)).length} of {before.length}
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </section>
  );
}
