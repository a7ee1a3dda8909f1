// The choice of a mode, and of the samples that suit it.
import type { JSX } from "preact";
import { Choice } from "../../controls/Choice.js";
import { SAMPLES } from "../../samples/catalogue.js";
import { open } from "../../state/opening.js";
import { opened } from "../../state/workspace.js";

export interface Mode {
  title: string;
  help: string;
  /** The names of the samples that show it well. */
  samples: string[];
}

export function ModeChoice<Name extends string>({
  modes,
  mode,
}: {
  modes: Record<Name, Mode>;
  mode: { value: Name };
}): JSX.Element {
  const choices = Object.fromEntries(Object.entries<Mode>(modes).map(([name, { title }]) => [name, title]));
  return (
    <div class="main-controls modes">
      <Choice
        label="Mode"
        choices={choices}
        value={mode.value}
        onChange={(name) => {
          mode.value = name as Name;
        }}
      />
      <p class="help">{modes[mode.value].help}</p>
    </div>
  );
}

/** `arrive` sets whatever else goes with the sample. */
export function SampleButtons({ names, arrive }: { names: string[]; arrive?(): void }): JSX.Element {
  const samples = names.flatMap((name) =>
    SAMPLES.filter((sample) => sample.name === name && sample !== opened.value.source),
  );
  return (
    <div class="try">
      <span class="help">Try</span>
      {samples.map((sample) => (
        <button key={sample.name} type="button" class="button small" onClick={() => open(sample, {}, arrive)}>
          {sample.title}
        </button>
      ))}
    </div>
  );
}
