import "./embed.css";
import "./cards.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { Choice } from "../../controls/Choice.js";
import { settings } from "../../state/workspace.js";
import { Controls } from "./Controls.js";
import { HuffmanPath } from "./HuffmanPath.js";
import { followHeat } from "./heat.js";
import { LossChart } from "./LossChart.js";
import { NextStep } from "./NextStep.js";
import { followNearest, NodeCard } from "./NodeCard.js";
import { followOdds } from "./odds.js";
import { PairArithmetic } from "./PairArithmetic.js";
import { EmbeddingPane, GraphPane } from "./Panes.js";
import { Partners } from "./Partners.js";
import { Pseudocode } from "./Pseudocode.js";
import { Sentence } from "./Sentence.js";
import { stepped } from "./stepping.js";
import { Transport } from "./Transport.js";
import { followTraining } from "./training.js";
import { followWalkers } from "./walkers.js";

/** Starts the work behind the view. */
export function followEmbedView(): void {
  followTraining();
  followWalkers();
  followOdds();
  followHeat();
  followNearest();
}

export function EmbedView(): JSX.Element {
  // A phone has room for one picture.
  const picture = useSignal("embedding");
  return (
    <main class="embed" data-picture={picture.value}>
      <Controls />
      <div class="picture-choice">
        <Choice
          label="Picture"
          choices={{ graph: "Graph", embedding: "Embedding" }}
          value={picture.value}
          onChange={(choice) => {
            picture.value = choice;
          }}
        />
      </div>
      <GraphPane />
      <EmbeddingPane />
      <Sentence />
      <Cards />
      <Transport />
    </main>
  );
}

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
