import "./embed.css";
import "./cards.css";
import type { JSX } from "preact";
import { Choice } from "../../controls/Choice.js";
import { ViewFrame } from "../../shell/ViewFrame.js";
import { labelColumn } from "../../state/columns.js";
import { describeSettings, isAnotherGraph } from "../../state/run-settings.js";
import type { View } from "../../state/view.js";
import { resetPins } from "../compare/pins.js";
import { Controls } from "./Controls.js";
import { DrawnEdges } from "./DrawnEdges.js";
import { EdgeOdds } from "./EdgeOdds.js";
import { EmbeddingPane } from "./EmbeddingPane.js";
import { code, EXPORTS } from "./exports.js";
import { HuffmanPath } from "./HuffmanPath.js";
import { followHeat } from "./heat.js";
import { LossChart } from "./LossChart.js";
import { NetworkCard } from "./NetworkCard.js";
import { NextStep } from "./NextStep.js";
import { followNearest, NodeCard } from "./NodeCard.js";
import { followOdds } from "./odds.js";
import { PairArithmetic } from "./PairArithmetic.js";
import { Partners } from "./Partners.js";
import { Pseudocode } from "./Pseudocode.js";
import { describeProjection, followProjection, restoreProjection } from "./projection.js";
import { Sentence } from "./Sentence.js";
import {
  describeScores,
  followScores,
  paintedClusters,
  restoreScores,
  shownScore,
  showScore,
} from "./scores/results.js";
import { ScoreCards } from "./scores/ScoreCards.js";
import { ScoreTabs } from "./scores/ScoreTabs.js";
import { describeFocus, restore, runSettings, settings } from "./settings.js";
import { stepped } from "./stepping.js";
import { TrainingBar } from "./TrainingBar.js";
import { followTraining } from "./training.js";
import { WalkPane } from "./WalkPane.js";
import { followWalkers } from "./walkers.js";

export const EMBED_VIEW: View = {
  name: "embed",
  Page: () => (
    <ViewFrame name="embed" second="Embedding" phoneStartsOn="right" controls={<Controls />}>
      <WalkPane />
      <EmbeddingPane />
      <Ribbon />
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
    followProjection();
    followScores();
  },
  exports: EXPORTS,
  code,
  usesWeights: () => settings.value.weights !== "ignore",
  painting: paintedClusters,
  describeRun: () => [...describeSettings(settings.value), ...describeProjection()],
  describeFocus: () => [...describeFocus(), ...describeScores()],
  restore(link) {
    restore(link);
    restoreProjection(link);
    restoreScores(link);
  },
  onOpen(before) {
    runSettings.carryOver(before);
    if (isAnotherGraph(before)) resetPins();
  },
};

/** How each method shows what it is learning from. */
const PARTS = {
  node2vec: { Examples: Sentence, Odds: NextStep },
  deepwalk: { Examples: Sentence, Odds: NextStep },
  line: { Examples: DrawnEdges, Odds: EdgeOdds },
  graphsage: {
    Examples: () => <p class="help">GraphSAGE learns one function for all nodes, not a vector for each.</p>,
    Odds: NetworkCard,
  },
};

function Ribbon(): JSX.Element {
  const { Examples } = PARTS[settings.value.method];
  const firstScore = labelColumn.value ? "classes" : "kept";
  return (
    <div class="card ribbon">
      <Choice
        label="Cards"
        choices={{ training: "Training", scores: "Scores" }}
        value={shownScore.value ? "scores" : "training"}
        onChange={(cards) => showScore(cards === "scores" ? firstScore : undefined)}
      />
      {shownScore.value ? <ScoreTabs /> : <Examples />}
    </div>
  );
}

function Cards(): JSX.Element {
  if (shownScore.value) return <ScoreCards name={shownScore.value} />;
  const [now, { Odds }] = [stepped.value, PARTS[settings.value.method]];
  return (
    <div class="cards" data-stepping={now !== undefined}>
      <Pseudocode />
      {now ? <PairArithmetic {...now} /> : <Odds />}
      {now && (settings.value.method === "deepwalk" ? <HuffmanPath {...now} /> : <Partners {...now} />)}
      <LossChart />
      <NodeCard />
    </div>
  );
}
