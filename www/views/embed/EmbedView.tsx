import "./embed.css";
import "./cards.css";
import type { JSX } from "preact";
import { ViewFrame } from "../../shell/ViewFrame.js";
import type { View } from "../../state/view.js";
import { Controls } from "./Controls.js";
import { EXPORTS } from "./exports.js";
import { HuffmanPath } from "./HuffmanPath.js";
import { followHeat } from "./heat.js";
import { LossChart } from "./LossChart.js";
import { NextStep } from "./NextStep.js";
import { followNearest, NodeCard } from "./NodeCard.js";
import { followOdds } from "./odds.js";
import { PairArithmetic } from "./PairArithmetic.js";
import { EmbeddingPane, WalkPane } from "./Panes.js";
import { Partners } from "./Partners.js";
import { Pseudocode } from "./Pseudocode.js";
import { Sentence } from "./Sentence.js";
import { describeFocus, describeRun, restore, runSettings, settings } from "./settings.js";
import { stepped } from "./stepping.js";
import { TrainingBar } from "./TrainingBar.js";
import { followTraining } from "./training.js";
import { followWalkers } from "./walkers.js";

export const EMBED_VIEW: View = {
  name: "embed",
  Page: () => (
    <ViewFrame name="embed" second="Embedding" phoneStartsOn="right" controls={<Controls />}>
      <WalkPane />
      <EmbeddingPane />
      <Sentence />
      <Cards />
      <TrainingBar />
    </ViewFrame>
  ),
  follow() {
    followTraining();
    followWalkers();
    followOdds();
    followHeat();
    followNearest();
  },
  exports: EXPORTS,
  usesWeights: () => settings.value.weights !== "ignore",
  describeRun,
  describeFocus,
  restore,
  onOpen: runSettings.carryOver,
};

function Cards(): JSX.Element {
  const now = stepped.value;
  return (
    <div class="cards" data-stepping={now !== undefined}>
      <Pseudocode />
      {now ? <PairArithmetic {...now} /> : <NextStep />}
      {now && (settings.value.method === "deepwalk" ? <HuffmanPath {...now} /> : <Partners {...now} />)}
      <LossChart />
      <NodeCard />
    </div>
  );
}
