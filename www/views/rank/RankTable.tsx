// Every node's measures.

import { computed, signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { LongTable, MOST_ROWS } from "../../controls/LongTable.js";
import { NodeName } from "../../controls/NodeName.js";
import { count } from "../../controls/numbers.js";
import { useSqueeze } from "../../controls/squeeze.js";
import { cellText } from "../../controls/table.js";

import { MEASURES } from "../../engine/measures.js";
import type { MeasureName } from "../../engine/wasm/engine.js";
import { longestName, nodeNames } from "../../state/columns.js";
import { measurements, measureNames } from "../../state/measures.js";
import { alphabetical, highestFirst, lowestFirst } from "../../state/order.js";
import { hovered, selected, selection } from "../../state/selection.js";
import { graphSignal } from "../../state/workspace.js";
import { estimates, HITS_PARTNERS, moment, momentName } from "./demonstration.js";
import { chosenMeasure, measure, scale, valuesOf } from "./ranking.js";

const SHORT_NAMES: Partial<Record<MeasureName, string>> = {
  inDegree: "In",
  outDegree: "Out",
  eigenvector: "Eigen",
  betweenness: "Between",
  closeness: "Close",
  authority: "Auth",
  hub: "Hub",
};

/** The table is sorted by the current measure, highest first, unless the user says otherwise. */
const sorting = signal({ isByName: false, isReversed: false });

/** Whether the user would rather scroll sideways than go without a column. */
const showsAll = graphSignal(false, (was) => was);

const namePlaces = computed(() => alphabetical(nodeNames.value));

export const rankedNodes = computed(() => {
  const { isByName, isReversed } = sorting.value;
  const keys = isByName
    ? namePlaces.value
    : (valuesOf(measure.value) ?? new Uint8Array(nodeNames.value.length));
  return isByName === isReversed ? highestFirst(keys) : lowestFirst(keys);
});

const selectedNodes = computed(() => new Set(selection.value));

const isEstimate = (name: MeasureName) => measurements[name].way.value === "estimate";

function sortBy(name?: MeasureName): void {
  const isAgain = name ? !sorting.peek().isByName && name === measure.peek() : sorting.peek().isByName;
  sorting.value = { isByName: !name, isReversed: isAgain && !sorting.peek().isReversed };
  if (name) chosenMeasure.value = name;
}

interface Column {
  name: MeasureName;
  values?: Float64Array;
  /** The demonstration's numbers for this measure. */
  estimates?: Float64Array;
  isCurrent: boolean;
}

/** A demonstration is set beside its own measures alone. */
function currentColumns(): Column[] {
  const now = moment.value;
  const demonstrated = (name: MeasureName) => name === measure.value || name === HITS_PARTNERS[measure.value];
  return measureNames.value
    .filter((name) => !now || demonstrated(name))
    .map((name) => {
      const isCurrent = name === measure.value;
      if (!now) return { name, isCurrent, values: valuesOf(name) };
      const partner = "partner" in now ? now.partner : undefined;
      return {
        name,
        isCurrent,
        values: measurements[name].current.value?.values,
        estimates: isCurrent ? estimates.value : partner,
      };
    });
}

export function RankTable(): JSX.Element {
  const nodes = rankedNodes.value;
  const { isByName, isReversed } = sorting.value;
  // The selected row is sought once there are scores to sort by. A new order leaves the table where it is.
  const isSorted = valuesOf(measure.value) !== undefined;
  const revealed = useMemo(
    () => (isSorted ? rankedNodes.peek().indexOf(selected.value ?? -1) : -1),
    [selected.value, isSorted],
  );

  const [all, box] = [currentColumns(), useRef<HTMLDivElement>(null)];
  // In a narrow pane the last columns give way, so that no number is cut in two.
  const spare = moment.value || showsAll.value ? [] : all.filter(({ isCurrent }) => !isCurrent).reverse();
  const contents = useMemo(() => ({}), [measure.value, scale.value, nodeNames.value, spare.length]);
  const leftOut = spare.slice(0, useSqueeze(box, spare.length, contents));
  const columns = all.filter((column) => !leftOut.includes(column));
  const head = (
    <>
      <th
        style={{ "--letters": longestName.value }}
        aria-sort={isByName ? (isReversed ? "descending" : "ascending") : undefined}
      >
        <button type="button" onClick={() => sortBy()}>
          Node
        </button>
      </th>
      {columns.map(({ name, isCurrent }) => (
        <th
          key={name}
          class="figure"
          data-current={isCurrent}
          aria-sort={isCurrent && !isByName ? (isReversed ? "ascending" : "descending") : undefined}
        >
          <button
            type="button"
            aria-label={measurements[name].title.value}
            title={[measurements[name].title.value, ...(measurements[name].current.value?.notes ?? [])].join(
              ". ",
            )}
            onClick={() => sortBy(name)}
          >
            {isEstimate(name) && "≈"}
            {SHORT_NAMES[name] ?? MEASURES[name].label}
            {measurements[name].current.value?.notes.length ? "*" : ""}
          </button>
        </th>
      ))}
      {columns
        .filter(({ estimates }) => estimates)
        .map(({ name }) => (
          <th key={`${name} estimate`} class="figure estimate">
            {columns.length > 1 && `${SHORT_NAMES[name]}, `}
            {momentName}
          </th>
        ))}
    </>
  );
  const row = (node: number, rowIndex: number) => (
    <tr
      key={node}
      aria-rowindex={rowIndex}
      data-selected={selectedNodes.value.has(node)}
      data-hovered={hovered.value === node}
    >
      <th scope="row">
        <NodeName node={node} />
      </th>
      {columns.map(({ name, values, isCurrent }) => (
        <td key={name} class="figure" data-current={isCurrent} title={values && String(values[node])}>
          {cellText(values?.[node] ?? (measurements[name].way.value ? "…" : "–"))}
        </td>
      ))}
      {columns.map(
        ({ name, estimates }) =>
          estimates && (
            <td key={`${name} estimate`} class="figure estimate">
              {cellText(estimates[node])}
            </td>
          ),
      )}
    </tr>
  );
  return (
    <>
      <LongTable
        label="Measures"
        class={leftOut.length > 0 ? "rank-table squeezed" : "rank-table"}
        box={box}
        rows={Math.min(nodes.length, MOST_ROWS)}
        head={head}
        row={(at, rowIndex) => row(nodes[at], rowIndex)}
        revealed={revealed}
      />
      <Footnote shown={moment.value ? [] : columns} leftOut={leftOut.length} />
    </>
  );
}

function Footnote({ shown, leftOut }: { shown: Column[]; leftOut: number }): JSX.Element {
  const ways = shown.map(({ name }) => measurements[name].way.value);
  const toggle = () => {
    showsAll.value = !showsAll.value;
  };
  const hasNotes = shown.some(({ name }) => measurements[name].current.value?.notes.length);
  return (
    <footer class="help">
      <span>
        {nodeNames.value.length > MOST_ROWS && `The first ${count(MOST_ROWS)} are listed. `}
        Click a heading to sort by it{hasNotes && ", and to read a note marked\u00a0*"}.
        {ways.includes("estimate")
          ? " ≈ marks an estimate."
          : ways.includes(undefined) && " Dashes wait to be asked for."}
      </span>
      {(leftOut > 0 || showsAll.value) && (
        <button type="button" class="link" onClick={toggle}>
          {showsAll.value ? "Fewer columns" : count(leftOut, "more column")}
        </button>
      )}
    </footer>
  );
}
