// Whether the graph hangs together, in words, and its components.
import type { JSX } from "preact";
import { count } from "../../controls/numbers.js";
import { chosenColour } from "../../state/colours.js";
import { selectWhere } from "../../state/selection.js";
import { connectivity } from "../../state/structure.js";
import { graph } from "../../state/workspace.js";

const MOST_LISTED = 8;

/** The largest first, as the engine numbers them. */
function sizesOf(components: Uint32Array): number[] {
  const sizes = new Array<number>(components.reduce((most, number) => Math.max(most, number + 1), 0)).fill(0);
  for (const number of components) sizes[number]++;
  return sizes;
}

function verdict(directed: boolean, weak: number, strong: number): [string, string] {
  if (weak === 0) return ["Empty.", "The graph has no nodes."];
  if (weak > 1)
    return [
      "Not connected.",
      `Some nodes have no path between them${directed ? ", even against the arrows" : ""}.`,
    ];
  if (!directed) return ["Connected.", "There is a path between any two nodes."];
  if (strong === 1) return ["Strongly connected.", "Every node can reach every other along the arrows."];
  return ["Weakly connected.", "It is one piece, but some nodes cannot reach others along the arrows."];
}

export function ComponentCard(): JSX.Element {
  const { directed } = graph.value.edges;
  const found = connectivity.value;
  const [headline, reason] = found
    ? verdict(directed, sizesOf(found.weak).length, sizesOf(found.strong).length)
    : [];
  return (
    <section class="card components" aria-label="Components">
      <header>
        <h2>Components</h2>
      </header>
      {found && (
        <div class="scroll">
          <p>
            <b>{headline}</b> {reason}
          </p>
          <Components
            noun={directed ? "weak component" : "component"}
            colour="component"
            numbers={found.weak}
          />
          {directed && <Components noun="strong component" colour="strongComponent" numbers={found.strong} />}
        </div>
      )}
    </section>
  );
}

function Components({
  noun,
  colour,
  numbers,
}: {
  noun: string;
  colour: string;
  numbers: Uint32Array;
}): JSX.Element {
  const sizes = sizesOf(numbers);
  const show = () => {
    chosenColour.value = colour;
  };
  return (
    <div class="component-list">
      <button type="button" class="link" title={`Colour by ${noun}`} onClick={show}>
        {count(sizes.length, noun)}
      </button>
      {sizes.length > 0 && <span class="help">of size</span>}
      {[...sizes.slice(0, MOST_LISTED).keys()].map((number) => (
        <button
          key={number}
          type="button"
          class="chip"
          title="Select its nodes"
          onClick={() => selectWhere((node) => numbers[node] === number)}
        >
          {count(sizes[number])}
        </button>
      ))}
      {sizes.length > MOST_LISTED && "…"}
    </div>
  );
}
