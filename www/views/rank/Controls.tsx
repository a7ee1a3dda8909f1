import type { JSX } from "preact";
import { boundTo, ChoiceField } from "../../controls/Choice.js";
import { NumberField } from "../../controls/NumberField.js";
import { count, figure } from "../../controls/numbers.js";
import { DAMPING, MEASURES } from "../../engine/measures.js";
import { WeightsField } from "../../shell/SharedFields.js";
import { measureChoices } from "../../state/colours.js";
import { damping, favourites } from "../../state/measures.js";
import { selection } from "../../state/selection.js";
import { chosenWay, showStep } from "./demonstration.js";
import { chosenMeasure, measure, scale } from "./ranking.js";

const DAMPING_STOPS = Array.from({ length: 101 }, (_, hundredths) => hundredths / 100);

export function Controls(): JSX.Element {
  return (
    <>
      <div class="main-controls">
        <ChoiceField
          isLong
          label="Measure"
          help={MEASURES[measure.value].help}
          choices={measureChoices.value}
          {...boundTo(chosenMeasure)}
          value={measure.value}
        />
        {measure.value === "pagerank" && <Damping />}
      </div>
      {measure.value === "pagerank" && (
        <>
          <Jumps />
          <ChoiceField
            label="Play shows"
            choices={{ iteration: "Iteration", surfer: "Random surfer" }}
            value={chosenWay.value}
            onChange={(way) => {
              showStep(undefined);
              boundTo(chosenWay).onChange(way);
            }}
          />
        </>
      )}
      <ChoiceField label="Values" choices={{ normalised: "Normalised", raw: "Raw" }} {...boundTo(scale)} />
      <WeightsField />
    </>
  );
}

function Damping(): JSX.Element {
  // Courses differ on which of the two they call the damping factor.
  const help = `The chance of following an edge. The chance of a jump is 1\u00a0−\u00a0d\u00a0=\u00a0${figure(1 - damping.value)}.`;
  return (
    <NumberField
      setting={{ ...DAMPING, help }}
      stops={DAMPING_STOPS}
      value={damping.value}
      onChange={(value) => {
        damping.value = value;
      }}
    />
  );
}

function Jumps(): JSX.Element {
  const isPersonal = favourites.value.length > 0;
  const isSelectionNew = selection.value.length > 0 && String(selection.value) !== String(favourites.value);
  const jumpTo = (nodes: readonly number[]) => () => {
    favourites.value = nodes;
  };
  return (
    <fieldset class="field jumps" aria-label="Personalisation">
      <div class="field-head">Jumps go to</div>
      <button type="button" class="button small" aria-pressed={!isPersonal} onClick={jumpTo([])}>
        Any node
      </button>
      <button
        type="button"
        class="button small"
        aria-pressed={isPersonal && !isSelectionNew}
        disabled={!isPersonal && !isSelectionNew}
        onClick={jumpTo(isSelectionNew ? selection.value : favourites.value)}
      >
        The selection
      </button>
      <p class="help">
        {isPersonal
          ? `Personalised to ${count(favourites.value.length, "ringed node")}.`
          : "Select nodes to personalise it."}
      </p>
    </fieldset>
  );
}
