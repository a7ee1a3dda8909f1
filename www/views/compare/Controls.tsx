import type { JSX } from "preact";
import { boundTo, Choice, ChoiceField } from "../../controls/Choice.js";
import { Icon } from "../../controls/Icon.js";
import { SettingField } from "../../controls/SettingField.js";
import { AdvancedFields, MainFields, MethodField, type RunProps, SeedField } from "../../shell/RunFields.js";
import { ColourField, LabelField } from "../../shell/SharedFields.js";
import { labelColumn } from "../../state/columns.js";
import { METRICS } from "./metrics.js";
import { isPinned, togglePin } from "./pins.js";
import * as state from "./settings.js";

export function Controls(): JSX.Element {
  const mode = state.mode.value;
  const run =
    mode === "pins"
      ? { values: state.runSettings.current.value, onChange: state.runSettings.change }
      : { values: state.biased.value, onChange: state.changeBiased };
  return (
    <>
      <div class="main-controls modes">
        <Choice label="Comparison" choices={state.MODES} {...boundTo(state.mode)} />
      </div>
      {mode === "grid" && <GridFields />}
      {mode === "walks" && [<MainFields key="bias" {...run} />, <SeedField key="seed" {...run} />]}
      {mode === "pins" && <NewPin {...run} />}
      <ColourField />
      <AdvancedFields {...run}>
        {mode === "grid" && <SeedField {...run} />}
        {mode === "pins" && <LabelField />}
      </AdvancedFields>
    </>
  );
}

function NewPin(run: RunProps): JSX.Element {
  return (
    <fieldset class="new-pin" aria-label="A run to pin">
      <p class="help">Choose a run, and pin it to see it.</p>
      <MethodField {...run} />
      <MainFields {...run} />
      <SeedField {...run} />
      <button
        type="button"
        class="button primary"
        disabled={isPinned(run.values)}
        onClick={() => togglePin(run.values)}
      >
        <Icon name="pin" /> {isPinned(run.values) ? "Pinned" : "Pin this run"}
      </button>
    </fieldset>
  );
}

function GridFields(): JSX.Element {
  const { gridSettings, GRID_SETTINGS, heat } = state;
  const onChange = (changes: object) => {
    gridSettings.value = { ...gridSettings.peek(), ...changes };
  };
  return (
    <>
      <div class="main-controls">
        <ChoiceField
          isLong
          label="Heat map of"
          help={METRICS[heat.value].help}
          choices={state.heatChoices.value}
          {...boundTo(state.chosenHeat)}
          value={heat.value}
        />
      </div>
      {labelColumn.value && (
        <ChoiceField
          label="Rank by"
          choices={state.RANKINGS}
          {...boundTo(state.chosenRanking)}
          value={state.rankBy.value}
        />
      )}
      <LabelField />
      {(["values", "seeds"] as const).map((name) => (
        <SettingField
          key={name}
          table={GRID_SETTINGS}
          name={name}
          values={gridSettings.value}
          onChange={onChange}
        />
      ))}
    </>
  );
}
