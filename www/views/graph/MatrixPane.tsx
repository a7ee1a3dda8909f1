import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { boundTo, Dropdown } from "../../controls/Choice.js";
import { figure } from "../../controls/numbers.js";
import { findEdge } from "../../edit/revisions.js";
import type { Key } from "../../exports/legend.js";
import { SavePicture } from "../../exports/SavePicture.js";
import { ZoomButtons } from "../../scene/Pane.js";
import { nodeNames } from "../../state/columns.js";
import { ink } from "../../state/theme.js";
import { graph } from "../../state/workspace.js";
import { chosenOrder, orderBy, orderChoices, pointedPair } from "./matrix.js";
import { MatrixScene } from "./matrix-scene.js";

export function MatrixPane(): JSX.Element {
  const surface = useRef<HTMLDivElement>(null);
  const scene = useSignal<MatrixScene>();
  useEffect(() => {
    scene.value = new MatrixScene(surface.current as HTMLElement);
    return () => scene.peek()?.stop();
  }, [scene]);

  return (
    <section class="card pane right" aria-label="Adjacency matrix">
      <header>
        <h2>Adjacency matrix</h2>
        <span class="help">Order</span>
        <Dropdown
          label="Order"
          choices={orderChoices.value}
          {...boundTo(chosenOrder)}
          value={orderBy.value}
        />
      </header>
      <div class="stage">
        <div
          class="surface matrix"
          ref={surface}
          role="application"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes the arrow keys and Enter.
          tabIndex={0}
          aria-label="The matrix's cells. Arrow keys move, and Enter adds or removes an edge."
        />
        <div class="tools">
          <SavePicture
            title="Matrix"
            caption={`Adjacency matrix. Order: ${orderChoices.value[orderBy.value]}`}
            surface={surface}
            keys={cellKeys}
          />
          {scene.value && <ZoomButtons camera={scene.value.camera} />}
        </div>
      </div>
      <footer class="help" aria-live="polite">
        <CellReading isTooFine={scene.value?.isTooFine.value} />
      </footer>
    </section>
  );
}

function cellKeys(): Key[] {
  const text = graph.peek().edges.directed ? "An edge from the row to the column" : "An edge";
  return [{ mark: { shape: "square", colour: ink.peek().accent }, text }];
}

function CellReading({ isTooFine }: { isTooFine?: boolean }): JSX.Element {
  const { edges } = graph.value;
  const pair = pointedPair.value;
  if (!pair)
    return (
      <>
        {edges.directed && "Rows point to columns. "}
        {isTooFine ? "Click to zoom in." : "Click a cell to add or remove its edge."}
      </>
    );
  const edge = findEdge(edges, pair);
  const verdict =
    edge < 0 ? "no edge" : edges.weights.length > 0 ? `weight ${figure(edges.weights[edge])}` : "an edge";
  return (
    <>
      {pair.map((node) => nodeNames.value[node]).join(edges.directed ? " → " : " – ")}: {verdict}
    </>
  );
}
