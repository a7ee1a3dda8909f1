// What the open graph is, where it comes from, and the choices about how it is read or made.
import type { JSX } from "preact";
import { Choice } from "../controls/Choice.js";
import { NumberField } from "../controls/NumberField.js";
import { count } from "../controls/numbers.js";
import { placeAsGiven, setDirection, tidyLayout } from "../edit/actions.js";
import { GRAPH_SEED_SETTING, SIZE_SETTING, type Variant } from "../samples/source.js";
import { open } from "../state/opening.js";
import { givenLayout } from "../state/structure.js";
import { currentView } from "../state/view.js";
import { opened } from "../state/workspace.js";
import { OwnGraph } from "../storage/own-graph.js";
import { SAVE_WORKSPACE } from "../storage/rescue.js";
import { importing } from "./OpenGraph.js";

export function GraphFacts(): JSX.Element {
  const { source, variant, graph, reading } = opened.value;
  const { nodes, edges, directed, weighted, notes } = graph.summary();
  const made = { ...source.generated, ...variant };
  const vary = (change: Variant) => void open(source, { ...variant, ...change });
  const turn = (directed: boolean) => {
    if (source.canSwitchDirection) vary({ directed });
    else if (reading?.files.length) importing("Changing direction", ({ reread }) => reread({ directed }));
    else void setDirection(directed);
  };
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
        onChange={(choice) => turn(choice === "true")}
      />
      <FactActions />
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

function FactActions(): JSX.Element {
  const { source, graph, reading, placed } = opened.value;
  const trouble = source instanceof OwnGraph ? source.trouble.value : undefined;
  const actions = [
    reading && {
      label: "Import report",
      act: () => importing("Opening the report", ({ showReport }) => showReport()),
    },
    placed && { label: "Lay out afresh", act: tidyLayout },
    !placed && givenLayout(graph) && { label: "Use the file's positions", act: placeAsGiven },
    trouble && SAVE_WORKSPACE,
  ].flatMap((action) => action || []);
  return (
    <>
      {trouble && <p class="fault">{trouble}</p>}
      <div class="fact-actions">
        {actions.map(({ label, act }) => (
          <button key={label} type="button" class="button small" onClick={act}>
            {label}
          </button>
        ))}
      </div>
    </>
  );
}
