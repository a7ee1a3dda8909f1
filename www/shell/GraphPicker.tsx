import type { JSX } from "preact";
import { SAMPLES } from "../samples/catalogue.js";
import type { GraphSource } from "../samples/source.js";
import { open } from "../state/opening.js";
import { opened } from "../state/workspace.js";
import { ownGraphs } from "../storage/own-graph.js";

const keyOf = ({ id, name }: GraphSource) => id ?? name;
const groupOf = ({ group = "From a link" }: GraphSource) => group;

export function GraphPicker(): JSX.Element {
  const sources = [...new Set([...SAMPLES, ...ownGraphs.value, opened.value.source])];
  return (
    <select
      class="button picker"
      aria-label="Sample"
      value={keyOf(opened.value.source)}
      onChange={async ({ currentTarget: picker }) => {
        const source = sources.find((source) => keyOf(source) === picker.value);
        if (source) await open(source);
        // If it could not be opened, the graph before it is still the open one.
        picker.value = keyOf(opened.peek().source);
      }}
    >
      {[...new Set(sources.map(groupOf))].map((group) => (
        <optgroup key={group} label={group}>
          {sources
            .filter((source) => groupOf(source) === group)
            .map((source) => (
              <option key={keyOf(source)} value={keyOf(source)}>
                {source.title}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
