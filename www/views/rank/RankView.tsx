import "./rank.css";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { boundTo, Choice, Dropdown } from "../../controls/Choice.js";
import { Legend } from "../../controls/Legend.js";
import { NodeName } from "../../controls/NodeName.js";
import { count } from "../../controls/numbers.js";
import { Offer } from "../../controls/Offer.js";
import { GraphPane } from "../../edit/GraphPane.js";
import { MEASURES } from "../../engine/measures.js";
import { Pane } from "../../scene/Pane.js";
import type { SceneOptions } from "../../scene/scene.js";
import { activity, LongWorkBar, PlayControls, Transport } from "../../shell/Transport.js";
import { ViewFrame } from "../../shell/ViewFrame.js";
import { measureChoices } from "../../state/colours.js";
import { measurements, weightsFor } from "../../state/measures.js";
import type { View } from "../../state/view.js";
import { graph } from "../../state/workspace.js";
import { Controls } from "./Controls.js";
import {
  chosenWay,
  estimates,
  followDemonstration,
  isPlaying,
  lastStep,
  moment,
  momentName,
  showStep,
  step,
  stepOn,
  way,
} from "./demonstration.js";
import { drawRanks, namedNodes } from "./draw-ranks.js";
import { followExplanation } from "./explanation.js";
import { code, EXPORTS } from "./exports.js";
import { disputed, followPlot, isPlotted, PLOT_SCENE } from "./plot.js";
import { RankTable } from "./RankTable.js";
import {
  chosenMeasure,
  chosenRival,
  isShown,
  measure,
  rival,
  scale,
  secondPane,
  USUAL,
  valuesOf,
} from "./ranking.js";
import { Convergence, Spectrum, SurferTally } from "./SideCards.js";
import { Why } from "./Why.js";

const SCENE: Partial<SceneOptions> = { overlay: drawRanks, named: () => namedNodes.value };

const status = computed(() => {
  const now = moment.value;
  if (!now || (activity.value && !isPlaying.value)) return activity.value ?? "Done";
  const place = "surf" in now ? count(now.surf.hops, "hop") : count(now.step, "iteration");
  return isPlaying.value
    ? "Playing…"
    : now.step >= lastStep.value
      ? `Done: ${place}`
      : `Paused after ${place}`;
});

export const RANK_VIEW: View = {
  name: "rank",
  Page: () => (
    <ViewFrame
      name={graph.value.edges.directed ? "rank directed" : "rank"}
      second="Table"
      controls={<Controls />}
    >
      <GraphPane scene={SCENE}>
        <Legend />
      </GraphPane>
      <SecondPane />
      <div class="cards">
        <Why />
        <Spectrum />
        <Convergence />
        <SurferTally />
      </div>
      <RankBar />
    </ViewFrame>
  ),
  follow() {
    followDemonstration();
    followExplanation();
    followPlot(() => isShown.value && secondPane.value === "plot");
  },
  exports: EXPORTS,
  code,
  usesWeights: () => weightsFor(measure.value) !== "ignore",
  shading: () => ({
    title: [measurements[measure.value].title.value, momentName.value].filter(Boolean).join(", "),
    amounts: estimates.value ?? valuesOf(measure.value),
  }),
  describeRun: () => [
    ["measure", measure.value],
    ["normalized", scale.value === "normalised"],
  ],
  describeFocus: () => [
    ["against", secondPane.value === "plot" ? rival.value : undefined],
    ["play", way.value === "surfer" ? way.value : undefined],
    ["step", isPlaying.value ? undefined : step.value],
  ],
  restore(link) {
    chosenMeasure.value = link.choice("measure", MEASURES) ?? USUAL.measure;
    scale.value = link.flag("normalized") === false ? "raw" : "normalised";
    const against = link.choice("against", MEASURES);
    chosenRival.value = against ?? USUAL.against;
    secondPane.value = against ? "plot" : "table";
    chosenWay.value = link.choice("play", { iteration: 1, surfer: 1 }) ?? "iteration";
    showStep(link.number("step"));
  },
  onOpen: () => showStep(undefined),
};

function SecondPane(): JSX.Element {
  const switcher = (
    <Choice label="Shown as" choices={{ table: "Table", plot: "Plot" }} {...boundTo(secondPane)} />
  );
  if (secondPane.value === "table") {
    return (
      <section class="card pane right" aria-label="Measures">
        <header>
          <h2>Measures</h2>
          {switcher}
        </header>
        <RankTable />
      </section>
    );
  }
  const { [measure.value]: label, ...others } = measureChoices.value;
  return (
    <Pane
      title="Measures"
      class="right"
      description={`${label} against ${others[rival.value]}`}
      scene={PLOT_SCENE}
      heading={
        <>
          <span class="help hint">{label} against</span>
          <Dropdown label="Against" choices={others} {...boundTo(chosenRival)} value={rival.value} />
          {switcher}
        </>
      }
    >
      {!valuesOf(rival.value) && <Offer work={measurements[rival.value]} />}
      <div class="legend">
        {disputed.value.length > 0 ? "They disagree most on" : isPlotted.value && "They agree on every node."}
        {disputed.value.map((node) => (
          <NodeName key={node} node={node} />
        ))}
      </div>
    </Pane>
  );
}

function RankBar(): JSX.Element {
  const togglePlay = () => (isPlaying.peek() ? showStep(step.peek()) : stepOn(true));
  return (
    <Transport status={status}>
      {way.value && (
        <PlayControls
          isPlaying={isPlaying.value}
          onReset={() => showStep(0)}
          onStep={() => stepOn()}
          onBack={() => showStep(step.peek() ? Number(step.peek()) - 1 : undefined)}
          onToggle={togglePlay}
        />
      )}
      {step.value !== undefined && (
        <button type="button" class="button" onClick={() => showStep(undefined)}>
          Exact values
        </button>
      )}
      <LongWorkBar />
    </Transport>
  );
}
