import type { JSX } from "preact";
import { Choice } from "../../controls/Choice.js";
import { IconButton } from "../../controls/Icon.js";
import { SETTINGS } from "../../engine/settings.js";
import { ColourField, SizeField } from "../../shell/SharedFields.js";
import { graph } from "../../state/workspace.js";
import { SettingField } from "./SettingField.js";
import { changeSettings, settings } from "./settings.js";

const PRESETS: Record<string, { p: number; q: number }> = {
  Explore: { p: 4, q: 0.25 },
  Plain: { p: 1, q: 1 },
  "Stay local": { p: 0.25, q: 4 },
};
const PRESET_NAMES = Object.fromEntries(Object.keys(PRESETS).map((name) => [name, name]));

const ADVANCED = [
  "dimensions",
  "walksPerNode",
  "walkLength",
  "window",
  "negatives",
  "learningRate",
  "epochs",
] as const;

export function Controls(): JSX.Element {
  const { method, p, q, seed } = settings.value;
  const preset = Object.keys(PRESETS).find((name) => PRESETS[name].p === p && PRESETS[name].q === q);
  const nextSeed = () => changeSettings({ seed: seed < SETTINGS.seed.range[1] ? seed + 1 : 0 });
  return (
    <>
      <SettingField name="method" />
      <div class="main-controls bias">
        <SettingField name="p" />
        <SettingField name="q" />
        {method === "node2vec" ? (
          <Choice
            label="Preset"
            choices={PRESET_NAMES}
            value={preset}
            onChange={(name) => changeSettings(PRESETS[name])}
          />
        ) : (
          <p class="help">
            DeepWalk's walks have no bias, as if p and q were 1. It learns with a Huffman tree in place of
            random negatives: press Step to see it.
          </p>
        )}
      </div>
      <ColourField />
      <SettingField name="seed">
        <IconButton icon="dice" label="Next seed" onClick={nextSeed} />
      </SettingField>
      <details>
        <summary>Advanced</summary>
        {graph.value.summary().weighted && <SettingField name="weights" />}
        {ADVANCED.map((name) => (
          <SettingField key={name} name={name} />
        ))}
        <SizeField />
      </details>
    </>
  );
}
