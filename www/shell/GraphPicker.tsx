import type { JSX } from "preact";
import { SAMPLES } from "../samples/catalogue.js";
import { findSource, open, ownSources } from "../state/opening.js";
import { opened } from "../state/workspace.js";

export function GraphPicker(): JSX.Element {
  const sources = [...SAMPLES, ...ownSources.value];
  const groupOf = ({ group = "Your graphs" }) => group;
  return (
    <select
      class="button picker"
      aria-label="Sample"
      value={opened.value.source.name}
      onChange={async ({ currentTarget: picker }) => {
        const source = findSource(picker.value);
        if (source) await open(source);
        // If it could not be opened, the graph before it is still the open one.
        picker.value = opened.peek().source.name;
      }}
    >
      {[...new Set(sources.map(groupOf))].map((group) => (
        <optgroup key={group} label={group}>
          {sources
            .filter((source) => groupOf(source) === group)
            .map(({ name, title }) => (
              <option key={name} value={name}>
                {title}
              </option>
            ))}
        </optgroup>
      ))}
    </select>
  );
}
