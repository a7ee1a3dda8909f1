import type { JSX } from "preact";
import { count } from "../../controls/numbers.js";
import { Scroll } from "../../controls/Scroll.js";
import { track } from "../../state/tasks.js";
import { showView } from "../../state/view.js";
import { graph } from "../../state/workspace.js";
import { currentFrame } from "./training.js";

/** What GraphSAGE is learning from, and the way to its own view. */
export function NetworkCard(): JSX.Element {
  const columns = graph.value.data.features?.names.length;
  return (
    <section class="card network-card" aria-label="Features">
      <header>
        <h2>Features</h2>
        <span class="spacer" />
        <button
          type="button"
          class="button small"
          onClick={() => track("Opening GraphSAGE", showView("graphsage"))}
        >
          Look inside the network
        </button>
      </header>
      <Scroll label="Features">
        <p>
          {columns
            ? `Each node's vector is computed from its ${count(columns, "feature")} and those of its neighbours.`
            : "This graph has no features, so structural ones stand in."}
        </p>
        <p class="help">{currentFrame.value?.embedding.notes?.join(" ")}</p>
      </Scroll>
    </section>
  );
}
