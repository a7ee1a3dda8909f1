// Controls that more than one view has.
import type { JSX } from "preact";
import { boundTo, ChoiceField } from "../controls/Choice.js";
import { chosenColour, chosenSize, colourBy, colourChoices, sizeBy, sizeChoices } from "../state/colours.js";
import { chosenLabelColumn, labelColumn, labelColumns } from "../state/columns.js";
import { WEIGHT_CHOICES, weightChoice } from "../state/measures.js";
import { graph } from "../state/workspace.js";

const WEIGHT_HELP: Record<keyof typeof WEIGHT_CHOICES, string> = {
  usual: "Degrees and paths count edges. PageRank, HITS and eigenvector use weights.",
  ignore: "Every edge counts as 1.",
  strength: "An edge's length is 1 / weight.",
  distance: "An edge's strength is 1 / weight.",
};

export function ColourField(): JSX.Element {
  return (
    <ChoiceField
      isLong
      label="Colour by"
      choices={colourChoices.value}
      {...boundTo(chosenColour)}
      value={colourBy.value}
    />
  );
}

export function SizeField(): JSX.Element {
  return (
    <ChoiceField
      isLong
      label="Size by"
      choices={sizeChoices.value}
      {...boundTo(chosenSize)}
      value={sizeBy.value}
    />
  );
}

/** It is there only when the graph has more than one column of classes. */
export function LabelField(): JSX.Element | null {
  if (labelColumns.value.length < 2) return null;
  return (
    <ChoiceField
      isLong
      label="Labels"
      help="The column that holds each node's class."
      choices={Object.fromEntries(labelColumns.value.map((name) => [name, name]))}
      {...boundTo(chosenLabelColumn)}
      value={labelColumn.value}
    />
  );
}

export function WeightsField(): JSX.Element | null {
  if (!graph.value.summary().weighted) return null;
  const help = WEIGHT_HELP[weightChoice.value];
  return (
    <ChoiceField isLong label="Weights" help={help} choices={WEIGHT_CHOICES} {...boundTo(weightChoice)} />
  );
}
