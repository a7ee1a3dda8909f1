import type { JSX } from "preact";
import { IconButton } from "../controls/Icon.js";
import { Menu } from "../controls/Menu.js";
import { SAMPLES } from "../samples/catalogue.js";
import { currentLink } from "../state/history.js";
import { FILE_PREFIX, findSource, open, ownSources } from "../state/opening.js";
import { remark, remarkBriefly } from "../state/tasks.js";
import { isDark, toggleTheme } from "../state/theme.js";
import { viewName, views } from "../state/view.js";
import { opened } from "../state/workspace.js";
import { OpenGraph } from "./OpenGraph.js";

export function Header(): JSX.Element {
  return (
    <header class="top">
      <h1>
        <img src="./icon.svg" alt="" width={24} height={24} />
        <span>Walkscope</span>
      </h1>
      <nav aria-label="Views">
        {views.map(({ name, title }) => (
          <button
            key={name}
            type="button"
            aria-current={name === viewName.value ? "page" : undefined}
            onClick={() => {
              viewName.value = name;
            }}
          >
            {title}
          </button>
        ))}
      </nav>
      <GraphPicker />
      <div class="actions">
        <OpenGraph />
        <button type="button" class="button share" onClick={share}>
          Share
        </button>
        <Menu label="Export" items={views.toReversed().flatMap((view) => view.exports)} />
      </div>
      <IconButton
        icon={isDark.value ? "sun" : "moon"}
        label={isDark.value ? "Light theme" : "Dark theme"}
        onClick={toggleTheme}
      />
    </header>
  );
}

function GraphPicker(): JSX.Element {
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

async function share(): Promise<void> {
  const link = currentLink();
  const isOwnFile = opened.peek().source.name.startsWith(FILE_PREFIX);
  const holds = isOwnFile
    ? "It holds your settings, but not your graph."
    : "It opens with these same numbers.";
  try {
    await navigator.clipboard.writeText(link);
    remarkBriefly(`Link copied. ${holds}`);
  } catch {
    remark.value = { message: `Copy this link. ${holds} ${link}` };
  }
}
