// What the open graph is, where it comes from, and the choices about how it is read or made.
import type { JSX } from "preact";
import { Choice } from "../controls/Choice.js";
import { NumberField } from "../controls/NumberField.js";
import { count } from "../controls/numbers.js";
import { setDirection } from "../edit/actions.js";
import { GRAPH_SEED_SETTING, SIZE_SETTING, type Variant } from "../samples/source.js";
import { open } from "../state/opening.js";
import { currentView } from "../state/view.js";
import { opened } from "../state/workspace.js";

export function GraphFacts(): JSX.Element {
  const { source, variant, graph } = opened.value;
  const { nodes, edges, directed, weighted, notes } = graph.summary();
  const made = { ...source.generated, ...variant };
  const vary = (change: Variant) => void open(source, { ...variant, ...change });
  const weights = currentView().usesWeights() ? "weighted" : "weights off";
  const facts = [
    count(nodes, "node"),
    count(edges, "edge"),
    directed ? "directed" : "",
    weighted ? weights : "",
  ];

  return (
    <section class="facts" aria-label="About this graph">
      <h2>{source.title}</h2>
      <p>{facts.filter(Boolean).join(" · ")}</p>
      <Choice
        label="Direction"
        choices={{ false: "Undirected", true: "Directed" }}
        value={String(directed)}
        onChange={(choice) =>
          source.canSwitchDirection ? vary({ directed: choice === "true" }) : setDirection(choice === "true")
        }
      />
      {[source.about, ...notes, source.credit].filter(Boolean).map((line) => (
        <p key={line} class="help">
          {line}
        </p>
      ))}
      {made.nodes !== undefined && (
        <NumberField setting={SIZE_SETTING} value={made.nodes} onChange={(size) => vary({ nodes: size })} />
      )}
      {made.graphSeed !== undefined && (
        <NumberField
          setting={GRAPH_SEED_SETTING}
          value={made.graphSeed}
          onChange={(graphSeed) => vary({ graphSeed })}
        />
      )}
    </section>
  );
}
