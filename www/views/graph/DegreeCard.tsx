// The distribution of degrees, and the degrees of the node in focus.

import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { boundTo, Choice } from "../../controls/Choice.js";
import { compact, count, figure } from "../../controls/numbers.js";
import { spreadOf } from "../../scene/palettes.js";
import { nodeNames } from "../../state/columns.js";
import { hovered, selected, selectWhere } from "../../state/selection.js";
import { connectivity, degrees } from "../../state/structure.js";
import { graph } from "../../state/workspace.js";

/** Above this degree the bars would be too thin, so each covers twice the degrees of the one before. */
const MOST_BARS = 40;

const side = signal<"in" | "out" | "total">("total");

export function DegreeCard(): JSX.Element {
  const { directed } = graph.value.edges;
  const bySide = {
    in: connectivity.value?.inDegrees,
    out: connectivity.value?.outDegrees,
    total: degrees.value,
  };
  const values = bySide[directed ? side.value : "total"];
  return (
    <section class="card degrees" aria-label="Degrees">
      <header>
        <h2>Degree</h2>
        {directed && (
          <Choice label="Degree" choices={{ in: "In", out: "Out", total: "Total" }} {...boundTo(side)} />
        )}
      </header>
      {values && values.length > 0 && (
        <>
          <Histogram values={values} />
          <Reading values={values} />
        </>
      )}
    </section>
  );
}

function Reading({ values }: { values: Uint32Array }): JSX.Element {
  const node = hovered.value ?? selected.value;
  const { low, high, mean } = useMemo(() => spreadOf(values), [values]);
  if (node === undefined || !connectivity.value) {
    return (
      <p class="help">
        Least {count(low)}, mean {figure(mean, 3)}, most {count(high)}
      </p>
    );
  }
  const { inDegrees, outDegrees } = connectivity.value;
  const sum = graph.value.edges.directed ? `${inDegrees[node]} in + ${outDegrees[node]} out = ` : "";
  return (
    <p class="help">
      <b>{nodeNames.value[node]}</b>
      {sum ? `: ${sum}` : " has degree "}
      {count(degrees.value?.[node] ?? 0)}
    </p>
  );
}

function binned(values: Uint32Array) {
  const { high } = spreadOf(values);
  const binOf = (degree: number) => (high <= MOST_BARS ? degree : 32 - Math.clz32(degree));
  const startOf = (bin: number) => (high <= MOST_BARS ? bin : Math.floor(2 ** (bin - 1)));
  const counts = new Array<number>(binOf(high) + 1).fill(0);
  for (const degree of values) counts[binOf(degree)]++;
  return { binOf, startOf, counts };
}

function Histogram({ values }: { values: Uint32Array }): JSX.Element {
  const { binOf, startOf, counts } = useMemo(() => binned(values), [values]);
  const [tallest, labelEvery] = [Math.max(...counts), Math.ceil(counts.length / 10)];
  const focus = hovered.value ?? selected.value;

  return (
    <div class="histogram" data-arrows="">
      {[...counts.keys()].map((bin) => {
        const [from, to, nodes] = [startOf(bin), startOf(bin + 1) - 1, counts[bin]];
        const name = `Degree ${from === to ? from : `${from} to ${to}`}: ${count(nodes, "node")}`;
        const isCounted = nodes > 0 && (counts.length <= 12 || bin === counts.indexOf(tallest));
        return (
          <button
            key={bin}
            type="button"
            title={name}
            aria-label={name}
            aria-current={focus !== undefined && binOf(values[focus]) === bin}
            data-degree={bin % labelEvery === 0 ? `${compact(from)}${to > from ? "+" : ""}` : ""}
            disabled={nodes === 0}
            onClick={() => selectWhere((node) => binOf(values[node]) === bin)}
          >
            <i style={{ "--share": nodes / tallest }} data-nodes={isCounted ? compact(nodes) : ""} />
          </button>
        );
      })}
    </div>
  );
}
