import "../network/network.css";
import "./deep.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { boundTo, Choice } from "../../controls/Choice.js";
import { NumberField } from "../../controls/NumberField.js";
import { SettingField } from "../../controls/SettingField.js";
import { ViewFrame } from "../../shell/ViewFrame.js";
import type { View } from "../../state/view.js";
import { ScoreCard } from "../network/Cards.js";
import { Curve } from "../network/Curves.js";
import { codeOf } from "../network/code.js";
import { networkExports } from "../network/exports.js";
import { Advanced, DataFields, DepthField, upTo } from "../network/Fields.js";
import { ModeChoice, SampleButtons } from "../network/Modes.js";
import { EmbeddingPane, PredictionPane } from "../network/Panes.js";
import { RunBar } from "../network/RunBar.js";
import { paintingOf } from "../network/verdict.js";
import { DepthParts, shownVerdict } from "./Depths.js";
import { DesignCard } from "./Design.js";
import { GateCard, GatePane } from "./Gates.js";
import { ProblemParts } from "./Problem.js";
import { DEEPEST, isIn, MODES, mode, setup, training, USUAL_MODE } from "./state.js";
import { describeShown, followSweep, restoreShown } from "./sweep.js";
import { describeTree, followUnrolling, restoreTree, TREE_SETTINGS, tree } from "./unrolling.js";

const PICTURES = { hops: "Hops", embedding: "Embedding" };
const picture = signal<keyof typeof PICTURES>("hops");

export const DEEP_VIEW: View = {
  name: "deep",
  Page() {
    const Parts = { problem: ProblemParts, train: TrainParts, depths: DepthParts }[mode.value];
    const second = { problem: "Tree", train: PICTURES[picture.value], depths: "Chart" }[mode.value];
    return (
      <ViewFrame name="network deep" second={second} phoneStartsOn="right" controls={<Controls />}>
        <Parts />
      </ViewFrame>
    );
  },
  follow() {
    followUnrolling();
    training.follow(() => isIn("train"));
    followSweep();
  },
  exports: networkExports("Deep aggregation", async () => (await training.run.result()).state),
  code: () => codeOf(setup),
  usesWeights: () =>
    mode.value !== "problem" && setup.uses("weights") && setup.settings.value.weights !== "ignore",
  painting() {
    if (mode.value === "problem") return undefined;
    return mode.value === "train"
      ? training.painting()
      : paintingOf(shownVerdict.value, shownVerdict.value?.classes);
  },
  describeRun: () => [...setup.describe(), ...describeTree()],
  describeFocus: () => [
    ["mode", mode.value],
    ["picture", mode.value === "train" ? picture.value : undefined],
    ...{ problem: () => [], train: () => training.describe(), depths: describeShown }[mode.value](),
  ],
  restore(link) {
    setup.restore(link);
    restoreTree(link);
    if (!link.values.has("view")) return;
    mode.value = link.choice("mode", MODES) ?? USUAL_MODE;
    picture.value = link.choice("picture", PICTURES) ?? "hops";
    training.restore(link);
    restoreShown(link);
  },
  onOpen: (before) => setup.carryOver(before),
};

function Controls(): JSX.Element {
  const changeTree = (changes: object) => {
    tree.value = { ...tree.peek(), ...changes };
  };
  return (
    <>
      <ModeChoice modes={MODES} mode={mode} />
      {mode.value === "problem" ? (
        <>
          <div class="main-controls">
            <NumberField
              setting={TREE_SETTINGS.treeDepth}
              stops={upTo(DEEPEST)}
              value={tree.value.treeDepth}
              onChange={(treeDepth) => changeTree({ treeDepth })}
            />
          </div>
          <SettingField table={TREE_SETTINGS} name="treeSample" values={tree.value} onChange={changeTree} />
        </>
      ) : (
        <>
          {mode.value === "train" && <DepthField setup={setup} deepest={DEEPEST} />}
          <DataFields setup={setup} />
        </>
      )}
      <SampleButtons names={MODES[mode.value].samples} />
      <Advanced setup={setup} names={mode.value === "problem" ? ["direction"] : undefined} />
    </>
  );
}

const plane = () => training.run.frame.value?.plane;

function TrainParts(): JSX.Element {
  const pictures = <Choice label="Show" choices={PICTURES} {...boundTo(picture)} />;
  return (
    <>
      <PredictionPane training={training} />
      {picture.value === "hops" ? (
        <GatePane heading={pictures} />
      ) : (
        <EmbeddingPane plane={plane} heading={pictures} />
      )}
      <div class="cards">
        <Curve training={training} kind={setup.labels.value ? "Accuracy" : "Loss"} />
        <ScoreCard training={training} />
        <GateCard />
        <DesignCard />
      </div>
      <RunBar training={training} />
    </>
  );
}
