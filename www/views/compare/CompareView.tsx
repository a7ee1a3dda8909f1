import "./compare.css";
import type { JSX } from "preact";
import { ViewFrame } from "../../shell/ViewFrame.js";
import type { View } from "../../state/view.js";
import { Best } from "./Best.js";
import { CompareBar } from "./CompareBar.js";
import { Controls } from "./Controls.js";
import { EXPORTS } from "./exports.js";
import { GridPane } from "./GridPane.js";
import { followGrid } from "./grid.js";
import { Changes, PinPane } from "./PinPanes.js";
import { PinTable } from "./PinTable.js";
import { followPins } from "./pinned-runs.js";
import { describePins, restorePins } from "./pins.js";
import { describeComparison, isShowing, mode, restoreComparison, runSettings } from "./settings.js";
import { EXAMPLES, ExamplePane, example, SurveyCard, survey } from "./WalkSurvey.js";

export const COMPARE_VIEW: View = {
  name: "compare",
  Page,
  follow() {
    followGrid();
    followPins();
    survey.follow(() => isShowing("walks"), "Walking");
  },
  exports: EXPORTS,
  usesWeights: () => runSettings.current.value.weights !== "ignore",
  describeRun: () => [...describeComparison(), ...describePins()],
  describeFocus: () => (mode.value === "walks" ? [["example", example.value]] : []),
  restore(link) {
    restoreComparison(link);
    restorePins(link);
    example.value = link.choice("example", EXAMPLES) ?? "walks";
  },
  onOpen: runSettings.carryOver,
};

const PARTS = {
  grid: () => [<GridPane key="grid" />, <Best key="best" />],
  walks: () => [<ExamplePane key="example" />, <SurveyCard key="survey" />],
  pins: () => [
    <PinPane key="a" side={0} />,
    <PinPane key="b" side={1} />,
    <div key="cards" class="cards">
      <PinTable />
      <Changes />
    </div>,
  ],
};

function Page(): JSX.Element {
  const [first, second] = mode.value === "pins" ? ["Run A", "Run B"] : ["Graph", "Figures"];
  return (
    <ViewFrame name={`compare mode-${mode.value}`} first={first} second={second} controls={<Controls />}>
      {PARTS[mode.value]()}
      <CompareBar />
    </ViewFrame>
  );
}
